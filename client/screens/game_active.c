// Game Active, and Pause over it. The play itself is in play/playfield.c, and runs under every
// screen.
#include <stdio.h>

#include "client/engine/tween.h"
#include "client/layers/paint/looks.h"
#include "client/screens/chat_box.h"
#include "client/screens/couch_view.h"
#include "client/screens/level_trial.h"
#include "client/screens/members.h"
#include "client/screens/own_levels.h"
#include "client/screens/run_view.h"

#define GO_TIME (700 * MILLISECOND)

typedef struct {
    int number;
    Micros go_until; // When the word that ends it goes.
} Countdown;

// Across whichever half of the picture the player is not in.
static Box banner_place(const Context *context)
{
    const Playfield *field = &context->playfield;
    const LocalView *own = playfield_view(context, 0);
    if (context->couch.count > 1) {
        // Between the panes' middles, where their players are.
        return box_around((Point){CANVAS_WIDTH / 2.0F, context->couch.count > 2 ? 360 : 176}, 960,
                          184);
    }
    Vec middle = scene_to_world(own->scene, CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    bool is_playing = field->has_view && !members_self(context)->is_spectator;
    bool is_player_high = is_playing && own->player_input.at.y < middle.y - TILE;
    return box_around((Point){CANVAS_WIDTH / 2.0F, is_player_high ? 560 : 176}, 960, 184);
}

// Under its own words and well apart from the title, it cannot be taken for the level's number.
static void show_number(Ui *ui, Box box, const char *words, int number)
{
    ui_well(ui, box);
    box = box_inset(box, 8);
    ui_label(ui, cut_top(&box, 30), centred(NOTE_STYLE), "%s", words);
    ui_label(ui, box, centred(STYLE(FONT_TITLE, 84, AMBER)), "%d", number);
}

static void show_heading(Context *context, Box box, const LevelInfo *level)
{
    Ui *ui = &context->ui;
    const RoomInfo *room = client_session_room(&context->session);
    int team = members_self(context)->team;
    LabelStyle style = STYLE(FONT_TITLE, 34, AMBER);
    if (members_mode(context)->has_haunters && !members_self(context)->is_spectator) {
        const TeamLook *side = side_look(room->summary.mode, team);
        ui_icon(ui, cut_left(&box, 44), 44, side->emblem);
        cut_left(&box, 12);
        ui_label(ui, box, coloured(style, colour_of(side->paint)), "%s",
                 team == TEAM_NONE ? "You light the lanterns" : "You haunt: keep it dark");
    } else if (team != TEAM_NONE) {
        ui_icon(ui, cut_left(&box, 44), 44, team_image(team));
        cut_left(&box, 12);
        ui_label(ui, box, coloured(style, colour_of(team_look(team)->flame)), "You play for the %s",
                 team_look(team)->title);
    } else if (room->summary.mode == MODE_COOP) {
        ui_label(ui, box, style, "Level %d · %s", room->stage + 1, level->title);
    } else if (room->summary.mode == MODE_NIGHT) {
        ui_label(ui, box, style, "Stage %d of %d · %s", room->stage + 1, RUN_STAGES, level->title);
    } else {
        ui_label(ui, box, style, "%s", level->title);
    }
}

static void show_resumption(Context *context, int number)
{
    Box panel = box_around(box_centre(banner_place(context)), 190, 174);
    ui_panel(&context->ui, panel);
    show_number(&context->ui, box_inset(panel, 16), "Resuming in", number);
}

static void show_keys(Context *context, Box keys)
{
    Ui *ui = &context->ui;
    const PlayerInput *player_input = &playfield_view(context, 0)->player_input;
    Profile own = couch_profile(&context->couch, 0, &context->profile);
    const Bindings *bindings = &own.bindings;
    Device device = playfield_device(context);
    if (player_input->is_armed && device == DEVICE_TOUCH) {
        ui_label(ui, keys, NOTE_STYLE, "Your left thumb moves. Your right thumb aims and attacks.");
    } else if (player_input->is_armed) {
        ui_label(ui, keys, NOTE_STYLE,
                 player_input->is_haunting
                     ? "Move: %s    Pounce: %s    Pass walls: %s    Snuff: %s    Call: %s"
                     : "Move: %s    Attack: %s    Dash: %s    Shutter: %s    Ping: %s",
                 bindings_move_label(bindings, device).text,
                 bindings_label(bindings, ACTION_ATTACK, device).text,
                 bindings_label(bindings, ACTION_DASH, device).text,
                 bindings_label(bindings, ACTION_SHUTTER, device).text,
                 bindings_label(bindings, ACTION_PING, device).text);
    } else if (player_input->is_rolling) {
        ui_label(ui, keys, NOTE_STYLE, "Tilt: %s", bindings_move_label(bindings, device).text);
    }
}

static void show_briefing(Context *context, int number)
{
    Ui *ui = &context->ui;
    const LevelInfo *level = &client_level(context->session.client)->info;
    Box area = banner_place(context);
    ui_panel(ui, area);
    area = box_inset(area, 20);
    show_number(ui, cut_right(&area, 140), "Starting in", number);
    area = narrowed(area, 14);
    show_heading(context, cut_top(&area, 46), level);

    if (context->couch.count == 1) {
        show_keys(context, cut_bottom(&area, 30));
    }
    const RunInfo *info = run_view_info(context);
    const char *hint = info ? run_view_briefing(&info->run) : level->hint;
    ui_paragraph(ui, area, BODY_STYLE, *hint ? hint : members_mode(context)->summary);
}

static void show_countdown(Context *context, const RoomInfo *room)
{
    Countdown *shown = context->screen.state;
    int number = 0;
    if (room->summary.state == ROOM_COUNTDOWN) {
        number = max_int(1, seconds_shown(client_room_time_left(context->session.client)));
    }
    if (number != shown->number && room->summary.state != ROOM_PAUSED) {
        shown->number = number;
        shown->go_until = number ? 0 : context->now + GO_TIME;
        audio_play(context->audio, number ? SOUND_COUNTDOWN : SOUND_GO);
    }
    if (number > 0 && room->has_played) {
        show_resumption(context, number);
    } else if (number > 0) {
        show_briefing(context, number);
    } else if (context->now < shown->go_until) {
        ui_label(&context->ui, banner_place(context),
                 shadowed(centred(STYLE(FONT_TITLE, 120, AMBER))), "Go!");
    }
}

static void follow_next(Context *context, int direction)
{
    const Roster *roster = client_roster(context->session.client);
    for (int step = 1; step <= ROOM_PLAYERS_MAX; step++) {
        int player = (context->playfield.viewer + direction * step + 2 * ROOM_PLAYERS_MAX) %
                     ROOM_PLAYERS_MAX;
        if (roster->members[player].is_present && !roster->members[player].is_spectator) {
            flow_request(context, REQUEST_FOLLOW, player);
            return;
        }
    }
}

static void spectate(Context *context)
{
    char text[NAME_SIZE + 80];
    int viewer = context->playfield.viewer;
    int delay = members_mode(context)->spectator_delay_seconds;
    if (!context->playfield.has_view && delay > 0) {
        snprintf(text, sizeof text,
                 "Spectators see this game %d seconds late. It will appear soon.", delay);
    } else if (context->playfield.has_view && viewer != NO_PLAYER) {
        snprintf(text, sizeof text, "‹  Watching %s  ›",
                 client_roster(context->session.client)->members[viewer].name);
    } else {
        snprintf(text, sizeof text, "Watching. Open the menu to join in.");
    }
    page_ribbon(context, context->playfield.has_view ? CANVAS_HEIGHT - 110 : CANVAS_HEIGHT / 2,
                text);
    if (ui_take(&context->ui, GESTURE_LEFT) ||
        (context->input.pointer.x < CANVAS_WIDTH / 2.0F && ui_take(&context->ui, GESTURE_CLICK))) {
        follow_next(context, -1);
    } else if (ui_take(&context->ui, GESTURE_RIGHT) || ui_take(&context->ui, GESTURE_CLICK)) {
        follow_next(context, 1);
    }
}

static void enter_game(Context *context)
{
    Countdown *shown = context->screen.state;
    shown->number = 0;
}

// Nobody else is kept waiting by a pause.
static bool is_local_game(const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    return client_session_owns_room(&context->session) &&
           room->summary.people <= context->couch.count;
}

static void update_game(Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    Control pressed = context->ui.stroke.control;
    bool is_solo = context->session.plan.venue == VENUE_SOLO;
    bool is_left_alone = is_solo && context->input.is_away && !level_trial_is_waiting(context);
    bool has_lost_pad = context->couch.wants_pause && is_local_game(context);
    context->couch.wants_pause = false;
    Profile own = couch_profile(&context->couch, local_player_in_menu(context), &context->profile);
    if (control_is_menu(pressed) || has_lost_pad || is_left_alone) {
        flow_signal(context, SIGNAL_PAUSE);
    } else if (!is_solo && (context->playfield.draft_screen ||
                            bindings_match(&own.bindings, ACTION_CHAT, pressed))) {
        context->playfield.draft_screen = 0;
        flow_signal(context, SIGNAL_CHAT);
    }
    show_countdown(context, room);
    if (context->couch.count > 1) {
        couch_view_panes(context, room->summary.state == ROOM_COUNTDOWN && !room->has_played);
    }
    if (room->summary.state == ROOM_PAUSED && !client_session_owns_room(&context->session)) {
        page_ribbon(context, box_centre(banner_place(context)).y,
                    "The room's owner has paused the game");
    } else if (level_trial_is_waiting(context)) {
        page_ribbon(context, box_centre(banner_place(context)).y,
                    "As last saved. It plays when you come back to this window.");
    } else if (members_self(context)->is_spectator &&
               (context->couch.count == 1 || !context->playfield.has_view)) {
        spectate(context);
    }
}

static void link_to(Context *context, Box *area, const char *text, Signal signal)
{
    if (ui_button(&context->ui, cut_row(area), text)) {
        flow_signal(context, signal);
    }
}

// What the heading is over: whom the game is waiting for, if anyone.
static void show_pause_note(Context *context, Box box, bool is_owner)
{
    for (int place = 0; place < context->couch.count; place++) {
        if (context->couch.players[place].source == SOURCE_NONE) {
            char text[NAME_SIZE + 32];
            snprintf(text, sizeof text, "%s's gamepad is asleep",
                     local_player_name(context, place));
            ui_paragraph(&context->ui, box, centred(coloured(NOTE_STYLE, EMBER)), text);
            return;
        }
    }
    ui_label(&context->ui, box, centred(NOTE_STYLE), "%s",
             is_owner || !context->screen.is_over_round
                 ? client_session_room(&context->session)->summary.level_title
                 : "The game goes on without you");
}

static void update_pause(Context *context)
{
    Ui *ui = &context->ui;
    Venue venue = context->session.plan.venue;
    // Over a couch's choosing there is no round to pause or to give up.
    bool is_owner = client_session_owns_room(&context->session) && context->screen.is_over_round;
    if ((control_is_menu(ui->stroke.control) && ui_take(ui, GESTURE_ACCEPT)) ||
        page_wants_back(context)) {
        flow_signal(context, SIGNAL_BACK);
    }
    bool is_shared = chat_box_is_offered(context);
    bool has_couch = members_mode(context)->players_max > 1;
    int rows = 4 + has_couch + is_owner + (is_shared ? 2 + is_owner : 0);
    Box area = page_panel(context, is_shared ? 900 : 440, 146 + (float)rows * (ROW_HEIGHT + GAP));
    ui_label(ui, cut_top(&area, 54), centred(HEADING_STYLE), is_owner ? "Paused" : "Menu");
    show_pause_note(context, cut_top(&area, 28), is_owner);
    context->couch.wants_pause = false;
    cut_top(&area, 14);
    Box chat = cut_right(&area, is_shared ? 460 : 0);

    link_to(context, &area, "Resume", SIGNAL_BACK);
    if (is_owner) {
        link_to(context, &area, "Start Over", SIGNAL_ASK_RESTART);
    }
    if (is_owner && is_shared) {
        link_to(context, &area, "Back to Lobby", SIGNAL_ASK_LOBBY);
    }
    if (is_shared) {
        members_ask_to_watch(context, cut_row(&area));
        link_to(context, &area, "Players", SIGNAL_PLAYERS);
    }
    if (has_couch) {
        link_to(context, &area, "Local Players", SIGNAL_LOCAL_PLAYERS);
    }
    link_to(context, &area, "How to Play", SIGNAL_INSTRUCTIONS);
    link_to(context, &area, "Settings", SIGNAL_SETTINGS);
    const char *leave = context->couch.count > 1 ? "Everyone Leaves" : "Leave";
    link_to(context, &area, venue == VENUE_HOSTED ? "End Game for All" : leave, SIGNAL_ASK_LEAVE);
    if (is_shared) {
        cut_left(&chat, 2 * GAP);
        cut_bottom(&chat, area.h + GAP);
        Box keep = own_levels_can_keep(context) ? cut_row(&chat) : (Box){0};
        chat_box_show(context, chat);
        if (keep.w > 0) {
            own_levels_keep_button(context, keep);
        }
    }
}

const Screen GAME_ACTIVE_SCREEN = {
    .state.name = "Game Active",
    .state_size = sizeof(Countdown),
    .enter = enter_game,
    .update = update_game,
    .scenery = SCENERY_ROUND,
    .shows_hud = true,
    .steers = true,
};

const Screen PAUSE_SCREEN = {
    .state.name = "Pause",
    .update = update_pause,
    .pauses_room = true,
};
