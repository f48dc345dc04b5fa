#include "server/room/requests.h"

#include <stdlib.h>

#include "server/room/announce.h"
#include "server/room/bots.h"
#include "server/room/cycle.h"
#include "server/room/fairness.h"
#include "server/session/session.h"

// A new round, or a crowd of bots, costs the server thousands of times what the request did.
static const Rate ROOM_CHANGE_RATE = {.burst = 5, .interval = SECOND};

static bool may_upheave(Room *room, int player)
{
    bool may = bucket_take(&room->changes, ROOM_CHANGE_RATE, room->server->now);
    if (!may) {
        room->server->refusals[REFUSAL_RATE]++;
        session_notice(room->seats[player]->session,
                       "Too many changes: the limit is five, then one a second.");
    }
    return may;
}

static void start_over(Room *room, int player, int value)
{
    (void)value;
    if (room->server->is_draining) {
        session_notice(room->seats[player]->session,
                       "The server is closing, so no new game can start.");
    } else if (machine_find(&ROOM_MACHINE, room->machine.state, ON_START_OVER) &&
               may_upheave(room, player)) {
        room_signal_now(room, ON_START_OVER);
    }
}

static void set_ready(Room *room, int player, int value)
{
    if (room->seats[player]->is_ready != (value != 0)) {
        room->seats[player]->is_ready = value != 0;
        announce_member(room, player);
    }
}

static void set_fill_to(Room *room, int player, int value)
{
    int fill_to = min_int(value, room->settings.size);
    if (abs(fill_to - room->settings.fill_to) <= 2 || may_upheave(room, player)) {
        room->settings.fill_to = fill_to;
        bots_fill(room);
    }
}

// Friends choose their sides freely; among strangers a move may only even them out.
static void set_team(Room *room, int player, int value)
{
    Team team = room->seats[player]->team;
    if (room->machine.state != ROOM_LOBBY || team == TEAM_NONE ||
        (value != TEAM_SUN && value != TEAM_MOON)) {
        return;
    }
    if (room->is_private || player_count(room_side(room, room->people, (Team)value)) <
                                player_count(room_side(room, room->people, team))) {
        room_set_team(room, player, (Team)value);
        bots_fill(room);
    }
}

static void change_part(Room *room, int player, bool is_spectator)
{
    Session *session = room->seats[player]->session;
    if (room_is_watching(room, player) == is_spectator || !session_may_move(session)) {
        return;
    }
    if (is_spectator || room_find_place(room, session)) {
        room_set_spectating(room, player, is_spectator);
    } else {
        session_notice(session, "There is no free place to play in.");
    }
}

static void spectate(Room *room, int player, int value)
{
    (void)value;
    change_part(room, player, true);
}

static void play(Room *room, int player, int value)
{
    (void)value;
    change_part(room, player, false);
}

static void follow(Room *room, int player, int value)
{
    if (value < ROOM_PLAYERS_MAX) {
        room->seats[player]->following = value;
    }
}

static void leave(Room *room, int player, int value)
{
    (void)value;
    room_send_away(room, player, "");
}

// A row has an action or, without one, a signal for the room's cycle.
static const struct {
    void (*act)(Room *room, int player, int value);
    RoomSignal signal;
    bool is_owners;
} REQUESTS[REQUEST_COUNT] = {
    [REQUEST_READY] = {.act = set_ready},
    [REQUEST_START] = {.signal = ON_START, .is_owners = true},
    [REQUEST_PAUSE] = {.signal = ON_PAUSE, .is_owners = true},
    [REQUEST_RESUME] = {.signal = ON_RESUME, .is_owners = true},
    [REQUEST_START_OVER] = {.act = start_over, .is_owners = true},
    [REQUEST_FILL_TO] = {.act = set_fill_to, .is_owners = true},
    [REQUEST_TEAM] = {.act = set_team},
    [REQUEST_SPECTATE] = {.act = spectate},
    [REQUEST_PLAY] = {.act = play},
    [REQUEST_FOLLOW] = {.act = follow},
    [REQUEST_VOTE_KICK] = {.act = room_vote_kick},
    [REQUEST_LEAVE] = {.act = leave},
};

void room_request(Room *room, int player, Request request)
{
    if (REQUESTS[request.kind].is_owners && player != room->owner) {
        return;
    }
    if (REQUESTS[request.kind].act) {
        REQUESTS[request.kind].act(room, player, request.value);
    } else {
        room_signal_now(room, REQUESTS[request.kind].signal);
    }
}
