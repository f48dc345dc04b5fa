#include "server/room/fairness.h"

#include <stdlib.h>

#include "server/room/announce.h"
#include "server/room/couch.h"
#include "server/session/standing.h"

enum { BAR_SECONDS = 300 };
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

// A key at two addresses joins their votes into one, or it could vote with each.
int room_count_votes(const Room *room, uint64_t among)
{
    int count = 0;
    for (; among; count++) {
        for (uint64_t linked = player_bit(last_of(among)); linked;) {
            int player = last_of(linked);
            among &= ~player_bit(player);
            linked = (linked & among) | room_people_voting_as(room, among, person(room, player));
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

// Others who are at the same address now are exempt, so that only the one who was named is barred.
static void bar(Room *room, const Session *target)
{
    int64_t now = server_date(room->server);
    Sanction sanction = {.since = now, .expires = now + BAR_SECONDS, .is_exemption = true};
    AddressRange range = address_range_of(target->address);
    FOR_EACH_SESSION (session, room->server) {
        if (session->person && address_range_has(range, session->address) &&
            !room_has_barred(room, session)) {
            sanction.key = session->key;
            sanctions_put(&room->voted_out, &sanction, now);
        }
    }
    sanction.key = target->key;
    sanction.range = range;
    sanction.is_exemption = false;
    sanctions_put(&room->voted_out, &sanction, now);
}

// An owner may send one of their own seats away. Anyone else goes with all of theirs.
static void vote_out(Room *room, const Session *voter, int target)
{
    const Session *outcast = person(room, target);
    bool is_own = sessions_share_machine(voter, outcast);
    room->server->refusals[REFUSAL_KICKED]++;
    if (!is_own) {
        bar(room, outcast);
    }
    FOR_EACH_PLAYER (player, is_own ? player_bit(target) : room->people) {
        if (sessions_share_machine(person(room, player), outcast)) {
            room_send_away(room, player, "You were voted out of the room.");
        }
    }
}

// It takes more than half of the votes of those who play, and at least two, so neither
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
    int votes = room_count_votes(room, seat->votes_against & voters);
    int needed = room->is_private ? 1 : max_int(2, room_count_votes(room, voters) / 2 + 1);
    room_notice(room, "%s votes to kick %s (%d of %d).", person(room, player)->name,
                seat_name(seat), votes, needed);
    if (votes >= needed) {
        vote_out(room, person(room, player), target);
    }
}

const char *room_has_barred(const Room *room, const Session *session)
{
    const Sanction *sanction = sanctions_find(&room->voted_out, session->person, session->address,
                                              server_date(room->server));
    if (!sanction) {
        return NULL;
    }
    return player_key_equal(&sanction->key, &session->key)
               ? "You were voted out of that room."
               : "Someone at your address was voted out of that room, so newcomers there must wait "
                 "up to five minutes.";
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
