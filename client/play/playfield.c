#include "client/play/playfield.h"

#include <stdio.h>
#include <string.h>

#include "client/play/context.h"
#include "common/base/bits.h"
#include "common/base/text.h"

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

static void rumble(Context *context, const View *view)
{
    if (!context->profile.has_rumble || context->input.device != DEVICE_PAD || !view->has_avatar) {
        return;
    }
    for (int i = 0; i < view->event_count; i++) {
        const Event *event = &view->events[i];
        bool is_target = event->target == view->viewer;
        Rumble felt = is_target ? TOUCHES[event->type].as_target : TOUCHES[event->type].as_actor;
        if (felt.milliseconds > 0 && (is_target || event->actor == view->viewer)) {
            gamepads_rumble(&context->input.pads, felt.strength, felt.milliseconds);
        }
    }
}

Device playfield_device(const Context *context)
{
    if (context->input.device == DEVICE_PAD || context->input.device == DEVICE_TOUCH) {
        return context->input.device;
    }
    return context->playfield.player_input.has_pointer ? DEVICE_MOUSE : DEVICE_KEYBOARD;
}

static void update_scene(Context *context, SceneInput frame)
{
    static const char *const AIMS[] = {[DEVICE_KEYBOARD] = "your movement",
                                       [DEVICE_MOUSE] = "the mouse",
                                       [DEVICE_PAD] = "Right stick",
                                       [DEVICE_TOUCH] = "your right thumb"};
    const Bindings *bindings = &context->profile.bindings;
    Device device = playfield_device(context);
    ControlName move = bindings_move_label(bindings, device);
    ControlName attack = bindings_label(bindings, ACTION_ATTACK, device);
    ControlName dash = bindings_label(bindings, ACTION_DASH, device);
    ControlName use = bindings_label(bindings, ACTION_USE, device);
    ControlName shutter = bindings_label(bindings, ACTION_SHUTTER, device);
    ControlName ping = bindings_label(bindings, ACTION_PING, device);
    frame.bindings = (BindingLabels){move.text, AIMS[device], attack.text, dash.text,
                                     use.text,  shutter.text, ping.text};

    char typing[CHAT_SIZE + sizeof context->input.composition];
    if (context->playfield.shows_draft) {
        snprintf(typing, sizeof typing, "%s%s", context->playfield.draft,
                 context->input.composition);
        frame.typing = typing;
    }
    scene_update(context->playfield.scene, &frame);
}

void playfield_show(Context *context, const View *view, const Roster *roster, float seconds)
{
    Playfield *field = &context->playfield;
    field->has_view = true;
    field->status = view->status;
    field->viewer = view->viewer;

    DeviceState held = input_state(&context->input, field->player_input.source);
    bool wants_scores = bindings_any(&context->profile.bindings, ACTION_SCORES, held.is_held);
    scene_hide_interface(field->scene, !context->screen.shows_hud);
    scene_hide_layer(field->scene, LAYER_SCOREBOARD, !wants_scores || context->input.is_typing);
    scene_hide_layer(field->scene, LAYER_GRAPH, !context->shows_graph);

    Client *client = context->session.client;
    ClientStats stats = client ? client_stats(client) : (ClientStats){0};
    update_scene(context, (SceneInput){
                              .view = view,
                              .roster = roster,
                              .seconds = seconds,
                              .is_motion_reduced = context->profile.is_motion_reduced,
                              .brightness = context->profile.brightness - 50,
                              .text_growth = context->profile.text_size - 100,
                              .is_colour_blind = context->profile.is_colour_blind,
                              .has_pointer = playfield_has_crosshair(context),
                              .pointer_x = context->input.pointer.x,
                              .pointer_y = context->input.pointer.y,
                              .muted = field->muted,
                              .stats = client ? &stats : NULL,
                          });
    game_audio_hear(&field->game_audio, view, context->audio);
    rumble(context, view);
}

bool playfield_has_crosshair(const Context *context)
{
    const Playfield *field = &context->playfield;
    return context->screen.steers && field->player_input.has_pointer &&
           field->player_input.is_armed;
}

static void add_chat(Playfield *field, const ChatLine *line)
{
    if (field->chat_count == CHAT_LINES_KEPT) {
        memmove(field->chat, field->chat + 1, --field->chat_count * sizeof *line);
    }
    field->chat[field->chat_count++] = *line;
    scene_add_chat(field->scene, line);
}

// Someone who came through the list of rooms has read it there.
static void show_motd(Playfield *field, const ClientSession *session)
{
    const char *motd = client_server(session->client)->motd;
    if (!field->has_shown_motd && !session->plan.is_browsing && *motd) {
        ChatLine line = {.player = NO_PLAYER};
        TEXT_COPY(line.text, motd);
        add_chat(field, &line);
        field->has_shown_motd = true;
    }
}

// The cards leave no room for a chat box.
static void show_over_choices(Context *context, const ChatLine *line)
{
    const RoomInfo *room = client_session_room(&context->session);
    if (room && room->summary.state == ROOM_CHOOSING) {
        char text[NAME_SIZE + CHAT_SIZE + 2];
        SDL_snprintf(text, sizeof text, "%s%s%s", line->name, *line->name ? ": " : "", line->text);
        notices_add(&context->notices, text);
    }
}

static void take_chat(Context *context)
{
    Playfield *field = &context->playfield;
    const Roster *roster = client_roster(context->session.client);
    // A player's number passes to someone else when they leave; their mute must not.
    for (int player = 0; roster && player < ROOM_PLAYERS_MAX; player++) {
        if (!roster->members[player].is_present) {
            bits_remove(&field->muted, player);
        }
    }
    ChatLine line;
    while (client_next_chat(context->session.client, &line)) {
        if (line.player == NO_PLAYER || !bits_has(&field->muted, line.player)) {
            add_chat(field, &line);
            show_over_choices(context, &line);
            audio_play(context->audio, SOUND_CHAT);
        }
    }
}

static void send_commands(Context *context)
{
    PlayerInput *player_input = &context->playfield.player_input;
    Client *client = context->session.client;
    const RoomInfo *room = client_room(client);
    if (context->screen.steers && room) {
        Vec pointer = scene_to_world(context->playfield.scene, context->input.pointer.x,
                                     context->input.pointer.y);
        player_input_steer(player_input, &context->input, &context->profile, pointer, context->now);
        context->input.touch.offered =
            player_input_touch_controls(player_input) | TOUCH_BIT(TOUCH_MENU) |
            TOUCH_BIT(TOUCH_SCORES) |
            (context->session.plan.venue == VENUE_SOLO ? 0 : TOUCH_BIT(TOUCH_CHAT));
    }
    // A tap during the countdown must not be saved up for the start.
    if (!context->screen.steers || !room || room->summary.state != ROOM_RUNNING) {
        player_input_let_go(player_input);
    }
    for (int due = client_commands_due(client); due > 0; due--) {
        client_command(client, player_input_take_command(player_input));
    }
    client_intend(client, player_input->held);
}

void playfield_update(Context *context)
{
    Client *client = context->session.client;
    send_commands(context);
    show_motd(&context->playfield, &context->session);
    take_chat(context);
    const View *view = client_view(client);
    membership_update(context, view);
    const RoomInfo *room = client_room(client);
    if (view && room && context->screen.is_over_round) {
        player_input_observe(&context->playfield.player_input, view);
        bool is_paused = room->summary.state == ROOM_PAUSED;
        playfield_show(context, view, client_roster(client), is_paused ? 0 : context->seconds);
    } else if (!view && client_state(client) == CLIENT_IN_ROOM) {
        context->playfield.has_view = false;
    }
}

void playfield_reset(Context *context)
{
    scene_free(context->playfield.scene);
    context->playfield =
        (Playfield){.scene = scene_new(context->canvas),
                    .player_input.has_pointer = context->input.device == DEVICE_MOUSE};
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (journal_has_ghost(&context->progress, kind)) {
            scene_know_ghost(context->playfield.scene, kind);
        }
    }
}
