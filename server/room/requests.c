#include "server/room/requests.h"

#include "server/room/announce.h"
#include "server/room/bots.h"
#include "server/room/couch.h"
#include "server/room/cycle.h"
#include "server/room/fairness.h"
#include "server/room/kicks.h"
#include "server/room/setup.h"
#include "server/room/votes.h"
#include "server/session/session.h"

static void refuse_change(Room *room, int player)
{
    room->server->refusals[REFUSAL_RATE]++;
    session_notice(room->seats[player]->session,
                   "Too many changes: the limit is five, then one a second.");
}

static void refuse_new_game(const Room *room, int player)
{
    session_notice(room->seats[player]->session,
                   room->server->drains_to_restart
                       ? "No new game can start until the server has restarted."
                       : "The server is closing, so no new game can start.");
}

static void start_over(Room *room, int player, int value)
{
    (void)value;
    if (room->server->is_draining) {
        refuse_new_game(room, player);
    } else if (machine_find(&ROOM_MACHINE, room->machine.state, ON_START_OVER)) {
        if (room_may_upheave(room)) {
            room_signal_now(room, ON_START_OVER);
        } else {
            refuse_change(room, player);
        }
    }
}

// Going round by the lobby makes a new round too.
static void start(Room *room, int player, int value)
{
    (void)value;
    if (room->server->is_draining && room->machine.state == ROOM_LOBBY) {
        refuse_new_game(room, player);
    } else if (room->machine.state != ROOM_PAUSED || room_may_upheave(room)) {
        room_signal_now(room, ON_START);
    } else {
        refuse_change(room, player);
    }
}

static void set_ready(Room *room, int player, int value)
{
    if (room->seats[player]->is_ready != (value != 0)) {
        room->seats[player]->is_ready = value != 0;
        announce_member(room, player);
    }
}

// An owner may call bots in, or send them away, in mid-game too: the ranking allows for that.
static void choose(Room *room, int player, Setting setting, int value)
{
    bool is_in_time =
        room->machine.state == ROOM_LOBBY || (room->is_private && setting == SETTING_FILL_TO);
    if (!is_in_time || !(room_choosers(room) & player_bit(player))) {
        return;
    }
    Error why = {{0}};
    if (!setup_allows(room, setting, value, &why)) {
        if (why.text[0]) {
            session_notice(room->seats[player]->session, why.text);
        }
    } else if (!room->is_private) {
        votes_cast(room, player, setting, value);
    } else if (!setup_change(room, setting, value)) {
        refuse_change(room, player);
    }
}

// Friends choose their sides freely; among strangers a move may not make them less even.
static void set_team(Room *room, int player, int value)
{
    Team team = room->seats[player]->team;
    if (room->machine.state != ROOM_LOBBY || team == TEAM_NONE ||
        (value != TEAM_SUN && value != TEAM_MOON)) {
        return;
    }
    int gap = player_count(room_side(room, room->people, team)) -
              player_count(room_side(room, room->people, (Team)value));
    if (room->is_private || gap >= player_count(couch_playing_with(room, player))) {
        couch_set_team(room, player, (Team)value);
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

static void wear(Room *room, int player, int32_t *worn, int value)
{
    if (value <= OUTFIT_ID_MAX && value != *worn) {
        *worn = value;
        announce_member(room, player);
    }
}

static void set_hat(Room *room, int player, int hat)
{
    wear(room, player, &room->seats[player]->outfit.hat, hat);
}

static void set_lamp(Room *room, int player, int lamp)
{
    wear(room, player, &room->seats[player]->outfit.lamp, lamp);
}

// A row has an action or, without one, a signal for the room's cycle. Settings need no row.
static const struct {
    void (*act)(Room *room, int player, int value);
    RoomSignal signal;
    bool is_owners;
} REQUESTS[REQUEST_COUNT] = {
    [REQUEST_READY] = {.act = set_ready},
    [REQUEST_START] = {.act = start, .is_owners = true},
    [REQUEST_PAUSE] = {.signal = ON_PAUSE, .is_owners = true},
    [REQUEST_RESUME] = {.signal = ON_RESUME, .is_owners = true},
    [REQUEST_START_OVER] = {.act = start_over, .is_owners = true},
    [REQUEST_TEAM] = {.act = set_team},
    [REQUEST_SPECTATE] = {.act = spectate},
    [REQUEST_PLAY] = {.act = play},
    [REQUEST_FOLLOW] = {.act = follow},
    [REQUEST_VOTE_KICK] = {.act = room_vote_kick},
    [REQUEST_LEAVE] = {.act = leave},
    [REQUEST_COLOUR] = {.act = room_set_colour},
    [REQUEST_HAT] = {.act = set_hat},
    [REQUEST_LAMP] = {.act = set_lamp},
};

void room_request(Room *room, int player, Request request)
{
    for (Setting setting = 0; setting < SETTING_COUNT; setting++) {
        if (request.kind == (int32_t)setting_request(setting)) {
            choose(room, player, setting, request.value);
            return;
        }
    }
    if (REQUESTS[request.kind].is_owners && player != room->owner) {
        return;
    }
    if (REQUESTS[request.kind].act) {
        REQUESTS[request.kind].act(room, player, request.value);
    } else {
        room_signal_now(room, REQUESTS[request.kind].signal);
    }
}
