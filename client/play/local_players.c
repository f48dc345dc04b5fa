#include "client/play/local_players.h"

#include "client/play/context.h"
#include "common/base/text.h"

Client *local_player_client(const Context *context, int place)
{
    Client *client = client_session_seat(&context->session, context->couch.players[place].seat);
    return client && client_room(client) ? client : NULL;
}

int local_player_in_menu(const Context *context)
{
    return max_int(couch_place_of_seat(&context->couch, context->couch.in_menu), 0);
}

const char *local_player_name(const Context *context, int place)
{
    static const char *const USUAL[SEATS_MAX] = {"Lamplighter", "Player 2", "Player 3", "Player 4"};
    int seat = context->couch.players[place].seat;
    const char *own = context->launch.name ? context->launch.name : context->profile.name;
    const char *name = seat > 0 ? context->profile.companions[seat - 1].name : own;
    return text_same_name(name, "") ? USUAL[seat] : name;
}

int local_player_colour(const Context *context, int place)
{
    int seat = context->couch.players[place].seat;
    return seat > 0 ? context->profile.companions[seat - 1].colour
                    : context->progress.earnings.colour;
}

static bool is_menu_over_play(const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    return context->couch.count > 1 && !context->screen.steers && context->screen.is_over_round &&
           room && room->summary.state == ROOM_RUNNING;
}

bool local_player_steers(const Context *context, int place)
{
    const LocalPlayer *player = &context->couch.players[place];
    bool are_keys_busy = player->source == SOURCE_BUILT_IN && context->input.is_typing;
    return context->screen.steers ||
           (is_menu_over_play(context) && !are_keys_busy && player->seat != context->couch.in_menu);
}

static void announce(Context *context, int place, const char *news)
{
    char text[NAME_SIZE + sizeof(Error)];
    SDL_snprintf(text, sizeof text, "%s%s", local_player_name(context, place), news);
    notices_add(&context->notices, text);
}

static void rumble_hello(Context *context, int place)
{
    if (couch_profile(&context->couch, place, &context->profile).has_rumble) {
        input_rumble(&context->input, context->couch.players[place].source, 0.5F, 150);
    }
}

void local_players_add(Context *context, Source source)
{
    int place = couch_add(&context->couch, &context->input, source);
    if (place == NOBODY) {
        notices_add(&context->notices, context->couch.count == SEATS_MAX
                                           ? "Four is the most that can share a screen"
                                           : "Two is the most that can share a keyboard");
        audio_play(context->audio, SOUND_MENU_REFUSE);
        return;
    }
    playfield_reset_view(context, context->couch.players[place].seat);
    announce(context, place, " joins");
    audio_play(context->audio, SOUND_RESPAWN);
    rumble_hello(context, place);
}

static void drop(Context *context, int place)
{
    int seat = context->couch.players[place].seat;
    couch_remove(&context->couch, place);
    client_session_remove_seat(&context->session, seat, context->couch.players[0].seat);
}

void local_players_remove(Context *context, int place)
{
    announce(context, place, " has left");
    drop(context, place);
}

void local_players_request(Context *context, RequestKind kind, int value)
{
    for (int place = 0; place < context->couch.count; place++) {
        if (local_player_client(context, place)) {
            client_request(local_player_client(context, place), kind, value);
        }
    }
}

// Returns whether the stroke woke someone, and so is used up.
static bool watch_pads(Context *context, Stroke stroke)
{
    Couch *couch = &context->couch;
    bool is_stroke_used = false;
    for (int place; (place = couch_notice_sleep(couch, &context->input)) != NOBODY;) {
        // In play, their pane says so.
        if (!context->screen.steers) {
            announce(context, place, "'s gamepad is asleep");
        }
    }
    for (int place; (place = couch_notice_waking(couch, &context->input, stroke)) != NOBODY;) {
        is_stroke_used |= couch->players[place].source == stroke.source;
        announce(context, place, " is back");
        rumble_hello(context, place);
    }
    return is_stroke_used;
}

static bool takes_joins(const Context *context)
{
    const RoomInfo *room = client_session_room(&context->session);
    bool has_room_for_two = room && mode_at(room->summary.mode)->players_max > 1;
    return (has_room_for_two || context->screen.takes_joins) && !context->ui.is_capturing;
}

// With no game going on, someone who is alone is the profile's own player again, and a player
// whose gamepad sleeps has gone home.
static void tidy_between_games(Context *context)
{
    Couch *couch = &context->couch;
    for (int place = couch->count - 1; place >= 0 && couch->count > 1; place--) {
        if (couch->players[place].source == SOURCE_NONE) {
            local_players_remove(context, place);
        }
    }
    if (couch->count == 1) {
        couch->players[0] = (LocalPlayer){0};
    }
    couch->wants_pause = false;
}

Stroke local_players_take_stroke(Context *context, Stroke stroke)
{
    Couch *couch = &context->couch;
    if (watch_pads(context, stroke)) {
        stroke = (Stroke){0};
    }
    if (context->session.plan.venue == VENUE_NONE) {
        tidy_between_games(context);
    }
    if (takes_joins(context) && couch_is_join(couch, &context->profile, stroke)) {
        local_players_add(context, stroke.source);
        stroke = (Stroke){0};
    }
    context->input.is_built_in_taken =
        couch->count > 1 && couch_place_of_stroke(couch, &context->profile,
                                                  (Stroke){.source = SOURCE_BUILT_IN}) != NOBODY;
    if (couch->count == 1) {
        couch_follow_usual_device(couch, &context->input, stroke, context->screen.steers,
                                  context->now);
        couch->in_menu = couch->players[0].seat;
        return stroke;
    }
    int place = couch_place_of_stroke(couch, &context->profile, stroke);
    bool is_playing_on =
        place != NOBODY && is_menu_over_play(context) && local_player_steers(context, place);
    if (is_playing_on || (place == NOBODY && stroke.source >= SOURCE_PAD)) {
        return (Stroke){0};
    }
    if (stroke.source != SOURCE_ANY && !is_menu_over_play(context)) {
        couch->in_menu = place == NOBODY ? NOBODY : couch->players[place].seat;
    }
    return stroke;
}

// Returns false if the server will not have them.
static bool keep_connected(Context *context, int place)
{
    ClientSession *session = &context->session;
    LocalPlayer *player = &context->couch.players[place];
    const Client *client = client_session_seat(session, player->seat);
    if (!client && client_session_state(session) == CLIENT_IN_ROOM) {
        TEXT_COPY(player->told_name, local_player_name(context, place));
        client_session_add_seat(session, player->seat, player->told_name, context->now);
    } else if (client && client_session_state(session) == CLIENT_IN_ROOM) {
        ClientState state = client_state(client);
        if (state == CLIENT_BROWSING || state == CLIENT_DOUBTING || state == CLIENT_CLOSED) {
            Error news;
            error_set(&news, " cannot play. %s", client_problem(client)->error.text);
            announce(context, place, news.text);
            return false;
        }
    }
    return true;
}

// A name is sent once it has been typed, not letter by letter.
static void keep_look(Context *context, int place)
{
    LocalPlayer *player = &context->couch.players[place];
    Client *client = local_player_client(context, place);
    const char *name = local_player_name(context, place);
    int colour = client ? local_player_colour(context, place) : NO_COLOUR;
    if (client && !context->ui.is_typing && strcmp(name, player->told_name) != 0) {
        TEXT_COPY(player->told_name, name);
        client_rename(client, name);
    }
    if (colour != player->told_colour && colour != NO_COLOUR) {
        client_request(client, REQUEST_COLOUR, colour);
    }
    player->told_colour = colour;
}

void local_players_update(Context *context)
{
    for (int place = context->couch.count - 1; place >= 0; place--) {
        if (place > 0 && !keep_connected(context, place)) {
            drop(context, place);
        } else {
            keep_look(context, place);
        }
    }
}
