#include "client/play/playfield.h"

#include <stdio.h>
#include <string.h>

#include "client/layers/interface/lesson.h"
#include "client/play/context.h"
#include "client/play/rumble.h"
#include "client/widgets/touch_look.h"
#include "common/base/bits.h"
#include "common/base/text.h"
#include "common/defs/mode.h"

// A view to show, and the place of the player whose it is.
typedef struct {
    const View *view;
    int place;
} Sight;

const LocalView *playfield_view(const Context *context, int place)
{
    return &context->playfield.views[context->couch.players[place].seat];
}

static LocalView *view_at(Context *context, int place)
{
    return &context->playfield.views[context->couch.players[place].seat];
}

Device playfield_device_of(const Context *context, int place)
{
    const LocalPlayer *player = &context->couch.players[place];
    Device device = input_device(&context->input, player->source);
    if (device == DEVICE_PAD || (device == DEVICE_TOUCH && !player->is_second_at_keys)) {
        return device;
    }
    return playfield_view(context, place)->player_input.has_pointer ? DEVICE_MOUSE
                                                                    : DEVICE_KEYBOARD;
}

Device playfield_device(const Context *context)
{
    return playfield_device_of(context, local_player_in_menu(context));
}

static bool has_crosshair(const Context *context, int place)
{
    const PlayerInput *player_input = &playfield_view(context, place)->player_input;
    return context->screen.steers && player_input->has_pointer && player_input->is_armed;
}

bool playfield_has_crosshair(const Context *context)
{
    bool has_any = false;
    for (int place = 0; place < context->couch.count; place++) {
        has_any |= has_crosshair(context, place);
    }
    return has_any;
}

static void update_scene(Context *context, int place, const Bindings *bindings, SceneInput frame)
{
    static const char *const AIMS[] = {[DEVICE_KEYBOARD] = "your movement",
                                       [DEVICE_MOUSE] = "the mouse",
                                       [DEVICE_PAD] = "Right stick",
                                       [DEVICE_TOUCH] = "your right thumb"};
    Device device = playfield_device_of(context, place);
    ControlName move = bindings_move_label(bindings, device);
    ControlName attack = bindings_label(bindings, ACTION_ATTACK, device);
    ControlName dash = bindings_label(bindings, ACTION_DASH, device);
    ControlName use = bindings_label(bindings, ACTION_USE, device);
    ControlName shutter = bindings_label(bindings, ACTION_SHUTTER, device);
    ControlName ping = bindings_label(bindings, ACTION_PING, device);
    if (device == DEVICE_TOUCH && playfield_view(context, place)->player_input.is_haunting) {
        dash = touch_caption(TOUCH_DASH, true);
        shutter = touch_caption(TOUCH_SHUTTER, true);
        ping = touch_caption(TOUCH_PING, true);
    }
    frame.bindings = (BindingLabels){move.text, AIMS[device], attack.text, dash.text,
                                     use.text,  shutter.text, ping.text};

    char typing[CHAT_SIZE + sizeof context->input.composition];
    if (context->playfield.shows_draft) {
        snprintf(typing, sizeof typing, "%s%s", context->playfield.draft,
                 context->input.composition);
        frame.typing = typing;
    }
    scene_update(view_at(context, place)->scene, &frame);
}

static void show_pane(Context *context, Sight sight, SceneInput frame)
{
    Scene *scene = view_at(context, sight.place)->scene;
    Source source = context->couch.players[sight.place].source;
    Profile own = couch_profile(&context->couch, sight.place, &context->profile);
    DeviceState held = input_state(&context->input, source);
    bool wants_scores = bindings_any(&own.bindings, ACTION_SCORES, held.is_held);
    scene_hide_interface(scene, !context->screen.shows_hud);
    scene_hide_layer(scene, LAYER_SCOREBOARD, !wants_scores || context->input.is_typing);
    scene_hide_layer(scene, LAYER_GRAPH, !context->shows_graph || frame.pane > 0);

    frame.view = sight.view;
    frame.has_pointer = has_crosshair(context, sight.place);
    update_scene(context, sight.place, &own.bindings, frame);
    if (own.has_rumble) {
        rumble_feel(&context->input, source, &view_at(context, sight.place)->felt_dread,
                    sight.view);
    }
}

// The journal is the first seat's. A guest may be new to the game, and is taught each evening.
static void keep_lessons(Context *context)
{
    for (int step = 0; step < LESSON_STEPS; step++) {
        if (lesson_is_learnt(context->playfield.views[0].scene, step)) {
            progress_add_entry(&context->progress, "lesson", lesson_step_name(step));
        }
    }
}

static void list_scenes(const Playfield *field, Scene *scenes[SEATS_MAX])
{
    for (int pane = 0; pane < field->pane_count; pane++) {
        scenes[pane] = field->views[field->panes[pane]].scene;
    }
}

static void show(Context *context, const Sight *sights, int count, const Roster *roster,
                 float seconds)
{
    Playfield *field = &context->playfield;
    field->has_view = true;
    field->status = sights->view->status;
    field->viewer = sights->view->viewer;
    field->pane_count = count;

    Client *client = context->session.client;
    ClientStats stats = client ? client_stats(client) : (ClientStats){0};
    SceneInput frame = {
        .roster = roster,
        .pane_count = count,
        .seconds = seconds,
        .is_motion_reduced = context->profile.is_motion_reduced,
        .brightness = context->profile.brightness - 50,
        .text_growth = context->profile.text_size - 100,
        .is_colour_blind = context->profile.is_colour_blind,
        .pointer_x = context->input.pointer.x,
        .pointer_y = context->input.pointer.y,
        .muted = field->muted,
        .stats = client ? &stats : NULL,
    };
    Listener listeners[SEATS_MAX];
    for (int pane = 0; pane < count; pane++) {
        int place = sights[pane].place;
        field->panes[pane] = context->couch.players[place].seat;
        frame.pane = pane;
        show_pane(context, sights[pane], frame);
        listeners[pane] = (Listener){&view_at(context, place)->game_audio, sights[pane].view};
    }
    Scene *scenes[SEATS_MAX];
    list_scenes(field, scenes);
    scenes_share(scenes, count);
    // A player who joins in mid-round must not put the others in the dark.
    bool is_new_level = !scene_is_prepared(scenes[0]) || field->is_loading;
    field->is_loading = !scenes_prepare(scenes, count) && is_new_level;
    if (mode_at(sights->view->mode)->has_haunters) {
        keep_lessons(context);
    }
    if (count > 1) {
        shared_audio_hear(&field->shared_audio, listeners, count, context->audio);
    } else {
        game_audio_hear(&view_at(context, sights->place)->game_audio, sights->view, context->audio);
    }
}

void playfield_show(Context *context, const View *view, const Roster *roster, float seconds)
{
    show(context, &(Sight){.view = view}, 1, roster, seconds);
}

void playfield_draw(const Playfield *field)
{
    Scene *scenes[SEATS_MAX];
    list_scenes(field, scenes);
    scenes_draw(scenes, field->pane_count);
}

float playfield_foot(const Playfield *field)
{
    return field->has_view && field->pane_count ? scene_foot(field->views[*field->panes].scene) : 0;
}

static void add_chat(Playfield *field, const ChatLine *line)
{
    if (field->chat_count == CHAT_LINES_KEPT) {
        memmove(field->chat, field->chat + 1, --field->chat_count * sizeof *line);
    }
    field->chat[field->chat_count++] = *line;
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        scene_add_chat(field->views[seat].scene, line);
    }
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

static void steer(Context *context, int place)
{
    LocalView *own = view_at(context, place);
    PlayerInput *player_input = &own->player_input;
    Profile profile = couch_profile(&context->couch, place, &context->profile);
    Vec pointer = scene_to_world(own->scene, context->input.pointer.x, context->input.pointer.y);
    player_input->source = context->couch.players[place].source;
    player_input->has_only_keys =
        context->couch.count > 1 && context->couch.players[place].is_second_at_keys;
    player_input_steer(player_input, &context->input, &profile, pointer, context->now);
    if (context->couch.count == 1 || player_input->is_by_touch) {
        context->input.touch.offered =
            player_input_touch_controls(player_input) | TOUCH_BIT(TOUCH_MENU) |
            TOUCH_BIT(TOUCH_SCORES) |
            (context->session.plan.venue == VENUE_SOLO ? 0 : TOUCH_BIT(TOUCH_CHAT));
    }
}

static void send_commands(Context *context, int place, Client *client)
{
    PlayerInput *player_input = &view_at(context, place)->player_input;
    bool steers = local_player_steers(context, place);
    if (steers) {
        steer(context, place);
    }
    // A tap during the countdown must not be saved up for the start.
    if (!steers || client_room(client)->summary.state != ROOM_RUNNING) {
        player_input_let_go(player_input);
    }
    for (int due = client_commands_due(client); due > 0; due--) {
        client_command(client, player_input_take_command(player_input));
    }
    client_intend(client, player_input->held);
}

void playfield_update(Context *context)
{
    Sight sights[SEATS_MAX];
    int count = 0;
    for (int place = 0; place < context->couch.count; place++) {
        Client *client = local_player_client(context, place);
        if (client) {
            send_commands(context, place, client);
            sights[count] = (Sight){client_view(client), place};
            count += sights[count].view != NULL;
        }
    }
    show_motd(&context->playfield, &context->session);
    take_chat(context);
    membership_update(context, count > 0 && sights->place == 0 ? sights->view : NULL);
    Client *first = context->session.client;
    if (count > 0 && context->screen.is_over_round) {
        for (int i = 0; i < count; i++) {
            player_input_observe(&view_at(context, sights[i].place)->player_input, sights[i].view);
        }
        bool is_paused = client_room(first)->summary.state == ROOM_PAUSED;
        show(context, sights, count, client_roster(first), is_paused ? 0 : context->seconds);
    } else if (count == 0 && client_state(first) == CLIENT_IN_ROOM) {
        context->playfield.has_view = false;
    }
}

void playfield_free(Playfield *field)
{
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        scene_free(field->views[seat].scene);
    }
    *field = (Playfield){0};
}

void playfield_reset_view(Context *context, int seat)
{
    LocalView *view = &context->playfield.views[seat];
    scene_free(view->scene);
    *view = (LocalView){.scene = scene_new(context->canvas),
                        .player_input.has_pointer =
                            context->input.device == DEVICE_MOUSE && context->couch.count <= 1};
    context->playfield.pane_count = 0;
    for (int kind = 0; kind < GHOST_KIND_COUNT; kind++) {
        if (journal_has_ghost(&context->progress, kind)) {
            scene_know_ghost(view->scene, kind);
        }
    }
    for (int step = 0; seat == 0 && step < LESSON_STEPS; step++) {
        if (progress_has_entry(&context->progress, "lesson", lesson_step_name(step))) {
            lesson_skip(view->scene, step);
        }
    }
}

void playfield_reset(Context *context)
{
    playfield_free(&context->playfield);
    for (int seat = 0; seat < SEATS_MAX; seat++) {
        playfield_reset_view(context, seat);
    }
}
