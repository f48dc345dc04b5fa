// Game Active, and Pause over it. The play itself is in app/playfield.c, and runs under every
// screen.
#include <stdio.h>

#include "client/screens/members.h"

#define GO_TIME (700 * MILLISECOND)

// Across whichever half of the picture the player is not in.
static Box banner_place(const App *app)
{
    const Playfield *field = &app->playfield;
    Vec middle = scene_to_world(field->scene, CANVAS_WIDTH / 2.0F, CANVAS_HEIGHT / 2.0F);
    bool is_playing = field->has_view && !members_self(app)->is_spectator;
    bool is_player_high = is_playing && field->pilot.at.y < middle.y - TILE;
    return box_around((Point){CANVAS_WIDTH / 2.0F, is_player_high ? 560 : 176}, 860, 184);
}

static void show_briefing(App *app, int number)
{
    Ui *ui = &app->ui;
    const LevelInfo *level = &client_level(app->visit.client)->info;
    Box area = banner_place(app);
    ui_panel(ui, area);
    area = box_inset(area, 20);
    ui_label(ui, cut_left(&area, 130), centred(STYLE(FONT_TITLE, 110, AMBER)), "%d", number);
    cut_left(&area, 14);
    ui_label(ui, cut_top(&area, 46), STYLE(FONT_TITLE, 34, AMBER), "%s", level->title);

    const Bindings *bindings = &app->profile.bindings;
    Device device = playfield_device(app);
    Box keys = cut_bottom(&area, 30);
    if (app->playfield.pilot.is_armed) {
        ui_label(ui, keys, NOTE_STYLE, "Move: %s    Attack: %s    Dash: %s    Use: %s",
                 bindings_move_label(bindings, device).text,
                 bindings_label(bindings, ACTION_ATTACK, device).text,
                 bindings_label(bindings, ACTION_DASH, device).text,
                 bindings_label(bindings, ACTION_USE, device).text);
    } else if (app->playfield.pilot.is_rolling) {
        ui_label(ui, keys, NOTE_STYLE, "Tilt: %s", bindings_move_label(bindings, device).text);
    }
    ui_paragraph(ui, area, BODY_STYLE, *level->hint ? level->hint : members_mode(app)->summary);
}

static void show_countdown(App *app, const RoomInfo *room)
{
    Forms *forms = &app->forms;
    int number = 0;
    if (room->summary.state == ROOM_COUNTDOWN) {
        number = max_int(1, seconds_shown(client_room_time_left(app->visit.client)));
    }
    if (number != forms->countdown && room->summary.state != ROOM_PAUSED) {
        forms->countdown = number;
        forms->go_until = number ? 0 : app->now + GO_TIME;
        audio_play(app->audio, number ? SOUND_COUNTDOWN : SOUND_GO);
    }
    if (number > 0) {
        show_briefing(app, number);
    } else if (app->now < forms->go_until) {
        ui_label(&app->ui, banner_place(app), shadowed(centred(STYLE(FONT_TITLE, 120, AMBER))),
                 "Go!");
    }
}

static void follow_next(App *app, int direction)
{
    const Roster *roster = client_roster(app->visit.client);
    for (int step = 1; step <= ROOM_PLAYERS_MAX; step++) {
        int player =
            (app->playfield.viewer + direction * step + 2 * ROOM_PLAYERS_MAX) % ROOM_PLAYERS_MAX;
        if (roster->members[player].is_present && !roster->members[player].is_spectator) {
            flow_request(app, REQUEST_FOLLOW, player);
            return;
        }
    }
}

static void spectate(App *app)
{
    char text[NAME_SIZE + 80];
    int viewer = app->playfield.viewer;
    int delay = members_mode(app)->spectator_delay_seconds;
    if (!app->playfield.has_view && delay > 0) {
        snprintf(text, sizeof text,
                 "Spectators see this game %d seconds late. It will appear soon.", delay);
    } else if (app->playfield.has_view && viewer != NO_PLAYER) {
        snprintf(text, sizeof text, "‹  Watching %s  ›",
                 client_roster(app->visit.client)->members[viewer].name);
    } else {
        snprintf(text, sizeof text, "Watching. Open the menu to join in.");
    }
    page_ribbon(app, app->playfield.has_view ? CANVAS_HEIGHT - 110 : CANVAS_HEIGHT / 2, text);
    if (ui_take(&app->ui, GESTURE_LEFT)) {
        follow_next(app, -1);
    } else if (ui_take(&app->ui, GESTURE_RIGHT) || ui_take(&app->ui, GESTURE_CLICK)) {
        follow_next(app, 1);
    }
}

static void enter_game(void *owner)
{
    ((App *)owner)->forms.countdown = 0;
}

static void update_game(void *owner)
{
    App *app = owner;
    const RoomInfo *room = visit_room(&app->visit);
    Control pressed = app->ui.stroke.control;
    bool is_solo = app->visit.plan.venue == VENUE_SOLO;
    if (control_is_menu(pressed) || (is_solo && app->input.is_away)) {
        flow_signal(app, SIGNAL_PAUSE);
    } else if (!is_solo && bindings_match(&app->profile.bindings, ACTION_CHAT, pressed)) {
        flow_signal(app, SIGNAL_CHAT);
    }
    show_countdown(app, room);
    if (room->summary.state == ROOM_PAUSED && !visit_owns_room(&app->visit)) {
        app->ui.veil = 0.4F;
        page_ribbon(app, CANVAS_HEIGHT / 2.0F, "The room's owner has paused the game");
    } else if (members_self(app)->is_spectator) {
        spectate(app);
    }
}

static void link_to(App *app, Box *area, const char *text, Signal signal)
{
    if (ui_button(&app->ui, cut_row(area), text)) {
        flow_signal(app, signal);
    }
}

static void update_pause(void *owner)
{
    App *app = owner;
    Ui *ui = &app->ui;
    Venue venue = app->visit.plan.venue;
    bool is_owner = visit_owns_room(&app->visit);
    if ((control_is_menu(ui->stroke.control) && ui_take(ui, GESTURE_ACCEPT)) ||
        page_wants_back(app)) {
        flow_signal(app, SIGNAL_BACK);
    }
    int rows = 4 + is_owner + (venue == VENUE_SOLO ? 0 : 2);
    Box area = page_panel(app, 440, 146 + (float)rows * (ROW_HEIGHT + GAP));
    ui_label(ui, cut_top(&area, 54), centred(HEADING_STYLE), is_owner ? "Paused" : "Menu");
    ui_label(ui, cut_top(&area, 28), centred(NOTE_STYLE), "%s",
             is_owner ? visit_room(&app->visit)->summary.level_title
                      : "The game goes on without you");
    cut_top(&area, 14);

    link_to(app, &area, "Resume", SIGNAL_BACK);
    if (is_owner && ui_button(ui, cut_row(&area), "Start Over")) {
        flow_request(app, REQUEST_START_OVER, 0);
    }
    if (venue != VENUE_SOLO) {
        members_ask_to_watch(app, cut_row(&area));
        link_to(app, &area, "Players", SIGNAL_PLAYERS);
    }
    link_to(app, &area, "How to Play", SIGNAL_INSTRUCTIONS);
    link_to(app, &area, "Settings", SIGNAL_SETTINGS);
    if (ui_button(ui, cut_row(&area), venue == VENUE_HOSTED ? "End Game for All" : "Leave")) {
        flow_leave_room(app);
    }
}

const Screen GAME_ACTIVE_SCREEN = {
    .state = {.name = "Game Active", .enter = enter_game, .update = update_game},
    .scenery = SCENERY_ROUND,
    .shows_hud = true,
};

const Screen PAUSE_SCREEN = {
    .state = {.name = "Pause", .update = update_pause},
    .pauses_room = true,
};
