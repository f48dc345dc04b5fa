#include "server/room/fairness.h"

#include <stdlib.h>

#include "server/room/announce.h"
#include "server/session/session.h"

#define BAR_TIME (300 * SECOND)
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
    uint64_t people = room_people_playing(room);
    for (int lead; !room->is_private && abs(lead = room_sun_lead(room, people)) > 1;) {
        room_set_team(room, last_of(room_side(room, people, lead > 0 ? TEAM_SUN : TEAM_MOON)),
                      lead > 0 ? TEAM_MOON : TEAM_SUN);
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

int room_count_origins(const Room *room, uint64_t among)
{
    int count = 0;
    for (; among; count++) {
        among &= ~room_people_from(room, among, person(room, last_of(among)));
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

// Each address that is playing has one vote. It takes more than half, and at least two, so neither
// of two can throw out the other. A private room's owner needs no vote.
void room_vote_kick(Room *room, int player, int target)
{
    uint64_t voters = room_choosers(room);
    if (target == player || target >= ROOM_PLAYERS_MAX || !(room->people & player_bit(target))) {
        return;
    }
    Seat *seat = room->seats[target];
    if (!(voters & player_bit(player))) {
        session_notice(person(room, player), room->is_private ? "Only the owner can kick."
                                                              : "Only those who play can vote.");
        return;
    }
    if (seat->votes_against & player_bit(player)) {
        return;
    }
    seat->votes_against |= player_bit(player);
    int votes = room_count_origins(room, seat->votes_against & voters);
    int needed = room->is_private ? 1 : max_int(2, room_count_origins(room, voters) / 2 + 1);
    room_notice(room, "%s votes to kick %s (%d of %d).", person(room, player)->name,
                seat_name(seat), votes, needed);
    if (votes >= needed) {
        room->server->refusals[REFUSAL_KICKED]++;
        sanctions_add(&room->voted_out, session_sanction_target(seat->session), room->server->now,
                      BAR_TIME);
        room_send_away(room, target, "You were voted out of the room.");
    }
}

bool room_has_barred(const Room *room, const Session *session)
{
    return sanctions_cover(&room->voted_out, session_sanction_target(session), room->server->now);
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
    if (player_count(room_audience(room)) == 1) {
        room->company_since = now;
    } else if (now - room->company_since >= OWNER_IDLE_TIME &&
               now - owner->active_at >= OWNER_IDLE_TIME &&
               person(room, heir)->active_at > owner->active_at) {
        room_notice(room, "%s is idle, so %s now runs the room.", owner->name,
                    person(room, heir)->name);
        room->owner = heir;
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
