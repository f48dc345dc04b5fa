#include "server/room/fairness.h"

#include <stdlib.h>

#include "server/room/announce.h"
#include "server/room/couch.h"
#include "server/session/standing.h"

#define OWNER_IDLE_TIME (120 * SECOND)
#define ROOM_IDLE_TIME (1800 * SECOND)

static Session *person(const Room *room, int player)
{
    return room->seats[player]->session;
}

static int last_of(uint64_t players)
{
    return 63 - __builtin_clzll(players);
}

void room_even_sides(Room *room)
{
    for (uint64_t left = room->is_private ? 0 : room_people_playing(room); left;) {
        int player = last_of(left);
        left &= ~player_bit(player);
        if (couch_evens_sides(room, player)) {
            couch_set_team(room, player,
                           room->seats[player]->team == TEAM_SUN ? TEAM_MOON : TEAM_SUN);
            left = room_people_playing(room);
        }
    }
}

uint64_t room_people_from(const Room *room, uint64_t among, const Session *like)
{
    uint64_t found = 0;
    FOR_EACH_PLAYER (player, among) {
        found |=
            session_origin(person(room, player)) == session_origin(like) ? player_bit(player) : 0;
    }
    return found;
}

uint64_t room_people_voting_as(const Room *room, uint64_t among, const Session *like)
{
    uint64_t found = 0;
    FOR_EACH_PLAYER (player, among) {
        found |= standing_shares_vote(person(room, player), like) ? player_bit(player) : 0;
    }
    return found;
}

// A key at two addresses joins their votes into one, or it could vote with each. It does so whether
// or not it is among those counted, or they would be one voter with several votes.
int room_count_votes(const Room *room, uint64_t among)
{
    int count = 0;
    for (uint64_t left = room->people; among & left; count++) {
        for (uint64_t linked = player_bit(last_of(among & left)); linked;) {
            int player = last_of(linked);
            left &= ~player_bit(player);
            linked = (linked & left) | room_people_voting_as(room, left, person(room, player));
        }
    }
    return count;
}

bool room_find_place(Room *room, const Session *session)
{
    uint64_t people = room_people_playing(room);
    if (player_count(people) < room->settings.size) {
        return true;
    }
    int own = player_count(room_people_from(room, people, session));
    FOR_EACH_PLAYER (player, room->is_private ? 0 : people & ~room->away) {
        uint64_t group = room_people_from(room, people, person(room, player));
        if (2 * player_count(group) > room->settings.size && player_count(group) > own + 1) {
            int chosen = last_of(group & ~room->away);
            session_notice(person(room, chosen), "Your address had most of this room's places, so "
                                                 "you are watching while someone else plays.");
            room_set_spectating(room, chosen, true);
            return player_count(room_people_playing(room)) < room->settings.size;
        }
    }
    return false;
}

static void bench_idle_players(Room *room)
{
    FOR_EACH_PLAYER (player, room_audience(room) & ~room->spectators) {
        if (room->seats[player]->idle_ticks >= IDLE_TICKS) {
            room_notice(room, "%s was idle, and is now watching.", person(room, player)->name);
            room_set_spectating(room, player, true);
        }
    }
}

static int most_recently_active(const Room *room)
{
    int best = last_of(room_audience(room));
    FOR_EACH_PLAYER (player, room_audience(room)) {
        best = person(room, player)->active_at > person(room, best)->active_at ? player : best;
    }
    return best;
}

// Waiting alone for friends is not idling.
static void replace_idle_owner(Room *room, int heir)
{
    Micros now = room->server->now;
    const Session *owner = person(room, room->owner);
    if (sessions_share_machine(owner, person(room, heir)) && heir != room->owner) {
        return;
    }
    if (player_count(room_audience(room)) == 1) {
        room->company_since = now;
    } else if (now - room->company_since >= OWNER_IDLE_TIME &&
               now - owner->active_at >= OWNER_IDLE_TIME &&
               person(room, heir)->active_at > owner->active_at) {
        room_notice(room, "%s is idle, so %s now runs the room.", owner->name,
                    person(room, heir)->name);
        room->owner = couch_leader(room, heir);
        room->is_info_stale = true;
    }
}

void room_review_idlers(Room *room)
{
    int liveliest = most_recently_active(room);
    // A game on the player's own machine takes nobody's place, and may stay paused all night.
    if (room->server->now - person(room, liveliest)->active_at >= ROOM_IDLE_TIME &&
        !room->server->settings.is_casual) {
        room_dismiss_all(room, "Nobody in the room did anything for half an hour.");
    } else if (room->is_private) {
        replace_idle_owner(room, liveliest);
    } else {
        bench_idle_players(room);
    }
}
