#include "server/room/requests.h"

#include <stdlib.h>

#include "server/room/announce.h"
#include "server/room/cycle.h"
#include "server/session/handlers.h"

// A new round, or a crowd of bots, costs the server thousands of times what the request did.
static const Rate UPHEAVAL_RATE = {.burst = 5, .interval = SECOND};

#define BAR_TIME (300 * SECOND)
// Longer than being down lasts, or stepping out would be the quick way back to full hearts.
#define BENCH_TIME (15 * SECOND)

static bool may_upheave(Room *room, int player)
{
    bool may = bucket_take(&room->upheavals, UPHEAVAL_RATE, room->server->now);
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
    if (machine_find(&ROOM_MACHINE, room->machine.state, ON_START_OVER) &&
        may_upheave(room, player)) {
        room_signal_now(room, ON_START_OVER);
    }
}

static void set_ready(Room *room, int player, int value)
{
    Member *member = &room->roster.members[player];
    if (member->is_ready != (value != 0)) {
        member->is_ready = value != 0;
        announce_member(room, player);
    }
}

static void set_fill_to(Room *room, int player, int value)
{
    int fill_to = min_int(value, room->settings.size);
    if (abs(fill_to - room->settings.fill_to) <= 2 || may_upheave(room, player)) {
        room->settings.fill_to = fill_to;
        room_fill(room);
    }
}

// Friends choose their sides freely; among strangers a move may only even them out.
static void set_team(Room *room, int player, int value)
{
    Member *member = &room->roster.members[player];
    if (room->round || member->team == TEAM_NONE || (value != TEAM_SUN && value != TEAM_MOON)) {
        return;
    }
    if (room->is_private || room_team_size(room, room->people, (Team)value) <
                                room_team_size(room, room->people, (Team)member->team)) {
        member->team = value;
        announce_member(room, player);
        room_fill(room);
    }
}

static void change_part(Room *room, int player, bool is_spectator)
{
    Session *session = room->seats[player]->session;
    if (room->roster.members[player].is_spectator == is_spectator || !session_may_move(session)) {
        return;
    }
    Micros now = room->server->now;
    bool is_in_play = room->machine.state == ROOM_RUNNING || room->machine.state == ROOM_PAUSED;
    if (is_spectator) {
        session->benched_until = is_in_play ? now + BENCH_TIME : 0;
        room_set_spectating(room, player, true);
    } else if (is_in_play && now < session->benched_until) {
        session_notice(session, "After stepping out of a round, wait 15 seconds to play again.");
    } else if (player_count(room_people_playing(room)) >= room->settings.size) {
        session_notice(session, "There is no free place to play in.");
    } else {
        room_set_spectating(room, player, false);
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

// It takes more than half of everyone connected, so neither of two can throw out the other. A
// private room's owner needs no vote.
static void vote_kick(Room *room, int player, int target)
{
    if (target == player || target >= ROOM_PLAYERS_MAX || !(room->people & player_bit(target)) ||
        (room->is_private && player != room->owner)) {
        return;
    }
    Seat *seat = room->seats[target];
    if (seat->votes_against & player_bit(player)) {
        return;
    }
    seat->votes_against |= player_bit(player);
    int votes = player_count(seat->votes_against & room_audience(room));
    int needed = room->is_private ? 1 : max_int(2, player_count(room_audience(room)) / 2 + 1);
    room_notice(room, "%s votes to kick %s (%d of %d).", room->roster.members[player].name,
                room->roster.members[target].name, votes, needed);
    if (votes >= needed) {
        room->server->refusals[REFUSAL_KICKED]++;
        marks_add(&room->voted_out, seat->session, BAR_TIME);
        room_send_away(room, target, "You were voted out of the room.");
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
    [REQUEST_VOTE_KICK] = {.act = vote_kick},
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
