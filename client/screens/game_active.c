// Game Active, and Pause over it. The play itself is in play/playfield.c, and runs under every
// screen.
#include <stdio.h>

#include "client/screens/members.h"

#define GO_TIME (700 * MILLISECOND)

typedef struct {
    int number;
    Micros go_until; // When the word that ends it goes.
} Countdown;

// Across whichever half of the picture the player is not in.
static Box banner_place(const Context *context)
{
    const Playfield *field = &context->playfield;
    Vec middle = scene_to_world(field->scene, CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    bool is_playing = field->has_view && !members_self(context)->is_spectator;
    bool is_player_high = is_playing && field->player_input.at.y < middle.y - TILE;
    return box_around((Point){CANVAS_WIDTH / 2.0F, is_player_high ? 560 : 176}, 860, 184);
}

static void show_briefing(Context *context, int number)
{
    Ui *ui = &context->ui;
    const LevelInfo *level = &client_level(context->session.client)->info;
    Box area = banner_place(context);
    ui_panel(ui, area);
    area = box_inset(area, 20);
    ui_label(ui, cut_left(&area, 130), centred(STYLE(FONT_TITLE, 110, AMBER)), "%d", number);
    cut_left(&area, 14);
    ui_label(ui, cut_top(&area, 46), STYLE(FONT_TITLE, 34, AMBER), "%s", level->title);

    const Bindings *bindings = &context->profile.bindings;
    Device device = playfield_device(context);
    Box keys = cut_bottom(&area, 30);
    if (context->playfield.player_input.is_armed) {
        ui_label(ui, keys, NOTE_STYLE, "Move: %s    Attack: %s    Dash: %s    Use: %s",
                 bindings_move_label(bindings, device).text,
                 bindings_label(bindings, ACTION_ATTACK, device).text,
                 bindings_label(bindings, ACTION_DASH, device).text,
                 bindings_label(bindings, ACTION_USE, device).text);
    } else if (context->playfield.player_input.is_rolling) {
        ui_label(ui, keys, NOTE_STYLE, "Tilt: %s", bindings_move_label(bindings, device).text);
    }
    ui_paragraph(ui, area, BODY_STYLE, *level->hint ? level->hint : members_mode(context)->summary);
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
    if (number > 0) {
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
    if (ui_take(&context->ui, GESTURE_LEFT)) {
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

static void update_game(Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    Control pressed = context->ui.stroke.control;
    bool is_solo = context->session.plan.venue == VENUE_SOLO;
    if (control_is_menu(pressed) || (is_solo && context->input.is_away)) {
        flow_signal(context, SIGNAL_PAUSE);
    } else if (!is_solo && bindings_match(&context->profile.bindings, ACTION_CHAT, pressed)) {
        flow_signal(context, SIGNAL_CHAT);
    }
    show_countdown(context, room);
    if (room->summary.state == ROOM_PAUSED && !client_session_owns_room(&context->session)) {
        context->ui.veil = 0.4F;
        page_ribbon(context, CANVAS_HEIGHT / 2.0F, "The room's owner has paused the game");
    } else if (members_self(context)->is_spectator) {
        spectate(context);
    }
}

static void transport_to(Context *context, Box *area, const char *text, Signal signal)
{
    if (ui_button(&context->ui, cut_row(area), text)) {
        flow_signal(context, signal);
    }
}

static void update_pause(Context *context)
{
    Ui *ui = &context->ui;
    Venue venue = context->session.plan.venue;
    bool is_owner = client_session_owns_room(&context->session);
    if ((control_is_menu(ui->stroke.control) && ui_take(ui, GESTURE_ACCEPT)) ||
        page_wants_back(context)) {
        flow_signal(context, SIGNAL_BACK);
    }
    int rows = 4 + is_owner + (venue == VENUE_SOLO ? 0 : 2);
    Box area = page_panel(context, 440, 146 + (float)rows * (ROW_HEIGHT + GAP));
    ui_label(ui, cut_top(&area, 54), centred(HEADING_STYLE), is_owner ? "Paused" : "Menu");
    ui_label(ui, cut_top(&area, 28), centred(NOTE_STYLE), "%s",
             is_owner ? client_session_room(&context->session)->summary.level_title
                      : "The game goes on without you");
    cut_top(&area, 14);

    transport_to(context, &area, "Resume", SIGNAL_BACK);
    if (is_owner && ui_button(ui, cut_row(&area), "Start Over")) {
        flow_request(context, REQUEST_START_OVER, 0);
    }
    if (venue != VENUE_SOLO) {
        members_ask_to_watch(context, cut_row(&area));
        transport_to(context, &area, "Players", SIGNAL_PLAYERS);
    }
    transport_to(context, &area, "How to Play", SIGNAL_INSTRUCTIONS);
    transport_to(context, &area, "Settings", SIGNAL_SETTINGS);
    if (ui_button(ui, cut_row(&area), venue == VENUE_HOSTED ? "End Game for All" : "Leave")) {
        flow_leave_room(context);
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
