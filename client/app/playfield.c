#include "client/app/playfield.h"

#include <stdio.h>
#include <string.h>

#include "client/app/app.h"
#include "common/base/bits.h"

typedef struct {
    float strength;
    int milliseconds;
} Rumble;

typedef struct {
    Rumble as_actor, as_target;
} Touch;

static const Touch TOUCHES[EVENT_TYPE_COUNT] = {
    [EVENT_HIT] = {{0.35F, 70}, {0.9F, 220}},
    [EVENT_DOWN] = {{0.4F, 120}, {1, 450}},
    [EVENT_BLOCK] = {{0.4F, 80}, {0.4F, 80}},
    [EVENT_BASH] = {{0.5F, 90}, {0.7F, 160}},
    [EVENT_ARMOUR_BROKEN] = {{0.35F, 70}, {0.7F, 160}},
    [EVENT_GHOST_SCATTERED] = {.as_actor = {0.35F, 90}},
    [EVENT_GHOST_CAUGHT] = {.as_actor = {0.5F, 120}},
    [EVENT_LANTERN_LIT] = {.as_actor = {0.3F, 180}},
    [EVENT_BOUNCE] = {.as_actor = {0.25F, 50}},
};

static void rumble(App *app, const View *view)
{
    if (!app->profile.has_rumble || app->input.device != DEVICE_PAD || !view->has_avatar) {
        return;
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        bool is_target = event->target == view->viewer;
        Rumble felt = is_target ? TOUCHES[event->type].as_target : TOUCHES[event->type].as_actor;
        if (felt.milliseconds > 0 && (is_target || event->actor == view->viewer)) {
            gamepads_rumble(&app->input.pads, felt.strength, felt.milliseconds);
        }
    }
}

static bool is_at_the_controls(const App *app)
{
    return stack_top_id(&app->stack) == SCREEN_GAME_ACTIVE;
}

Device playfield_device(const App *app)
{
    if (app->input.device == DEVICE_PAD) {
        return DEVICE_PAD;
    }
    return app->playfield.pilot.has_pointer ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

static void update_scene(App *app, SceneInput frame)
{
    static const char *const AIMS[] = {[DEVICE_KEYBOARD] = "your movement",
                                       [DEVICE_MOUSE] = "the mouse",
                                       [DEVICE_PAD] = "Right stick"};
    const Bindings *bindings = &app->profile.bindings;
    Device device = playfield_device(app);
    ControlName move = bindings_move_label(bindings, device);
    ControlName attack = bindings_label(bindings, ACTION_ATTACK, device);
    ControlName dash = bindings_label(bindings, ACTION_DASH, device);
    ControlName use = bindings_label(bindings, ACTION_USE, device);
    frame.bindings = (BindingLabels){move.text, AIMS[device], attack.text, dash.text, use.text};

    char typing[CHAT_SIZE + sizeof app->input.composition];
    if (stack_top_id(&app->stack) == SCREEN_CHAT && !app->forms.is_chat_spelt) {
        snprintf(typing, sizeof typing, "%s%s", app->forms.chat, app->input.composition);
        frame.typing = typing;
    }
    scene_update(app->playfield.scene, &frame);
}

void playfield_show(App *app, const View *view, const Roster *roster, float seconds)
{
    Playfield *field = &app->playfield;
    field->has_view = true;
    field->status = view->status;
    field->viewer = view->viewer;

    const Screen *top = stack_top(&app->stack);
    bool wants_scores = bindings_any(&app->profile.bindings, ACTION_SCORES, app->input.is_held);
    scene_hide_interface(field->scene, !top->shows_hud);
    scene_hide_layer(field->scene, LAYER_SCOREBOARD, !wants_scores || app->input.is_typing);
    scene_hide_layer(field->scene, LAYER_GRAPH, !app->shows_graph);

    Client *client = app->visit.client;
    ClientStats stats = client ? client_stats(client) : (ClientStats){0};
    update_scene(app, (SceneInput){
                          .view = view,
                          .roster = roster,
                          .seconds = seconds,
                          .is_motion_reduced = app->profile.is_motion_reduced,
                          .has_pointer = playfield_has_crosshair(app),
                          .pointer_x = app->input.pointer.x,
                          .pointer_y = app->input.pointer.y,
                          .muted = field->muted,
                          .stats = client ? &stats : NULL,
                      });
    listener_hear(&field->listener, view, app->audio);
    rumble(app, view);
}

bool playfield_has_crosshair(const App *app)
{
    const Playfield *field = &app->playfield;
    return is_at_the_controls(app) && field->pilot.has_pointer && field->pilot.is_armed;
}

static void take_chat(App *app)
{
    Playfield *field = &app->playfield;
    const Roster *roster = client_roster(app->visit.client);
    // A player's number passes to someone else when they leave; their mute must not.
    for (int player = 0; roster && player < ROOM_PLAYERS_MAX; player++) {
        if (!roster->members[player].is_present) {
            bits_remove(&field->muted, player);
        }
    }
    ChatLine line;
    while (client_next_chat(app->visit.client, &line)) {
        if (line.player != NO_PLAYER && bits_has(&field->muted, line.player)) {
            continue;
        }
        if (field->chat_count == CHAT_LINES_KEPT) {
            memmove(field->chat, field->chat + 1, --field->chat_count * sizeof line);
        }
        field->chat[field->chat_count++] = line;
        scene_add_chat(field->scene, &line);
        audio_play(app->audio, SOUND_CHAT);
    }
}

static void send_commands(App *app)
{
    Pilot *pilot = &app->playfield.pilot;
    Client *client = app->visit.client;
    const RoomInfo *room = client_room(client);
    if (is_at_the_controls(app) && room) {
        Vec pointer =
            scene_to_world(app->playfield.scene, app->input.pointer.x, app->input.pointer.y);
        pilot_steer(pilot, &app->input, &app->profile, pointer, app->now);
    }
    // A tap during the countdown must not be saved up for the start.
    if (!is_at_the_controls(app) || !room || room->summary.state != ROOM_RUNNING) {
        pilot_let_go(pilot);
    }
    for (int due = client_commands_due(client); due > 0; due--) {
        client_command(client, pilot_take_command(pilot));
    }
    client_intend(client, pilot->held);
}

void playfield_update(App *app)
{
    Client *client = app->visit.client;
    send_commands(app);
    take_chat(app);
    const View *view = client_view(client);
    const RoomInfo *room = client_room(client);
    if (view && room && stack_scenery(&app->stack) == SCENERY_ROUND) {
        pilot_observe(&app->playfield.pilot, view);
        bool is_paused = room->summary.state == ROOM_PAUSED;
        playfield_show(app, view, client_roster(client), is_paused ? 0 : app->seconds);
    } else if (!view && client_state(client) == CLIENT_IN_ROOM) {
        app->playfield.has_view = false;
    }
}

void playfield_reset(App *app)
{
    scene_free(app->playfield.scene);
    app->playfield = (Playfield){.scene = scene_new(app->window.canvas),
                                 .pilot.has_pointer = app->input.device == DEVICE_MOUSE};
}
