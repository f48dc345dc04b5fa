#include "server/room/kicks.h"

#include <string.h>

#include "server/room/announce.h"
#include "server/room/fairness.h"

enum { BAR_SECONDS = 300, TALLIES_MAX = 2 * ROOM_PLAYERS_MAX };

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
    const Session *outcast = room->seats[target]->session;
    bool is_own = room->is_private && sessions_share_machine(voter, outcast);
    room->server->refusals[REFUSAL_KICKED]++;
    if (!is_own) {
        bar(room, outcast);
    }
    FOR_EACH_PLAYER (player, is_own ? player_bit(target) : room->people) {
        if (sessions_share_machine(room->seats[player]->session, outcast)) {
            room_send_away(room, player, "You were voted out of the room.");
        }
    }
}

static void drop_tally(KickTallies *tallies, KickTally *tally)
{
    KickTally *last = &tallies->items[--tallies->count];
    memmove(tally, tally + 1, (size_t)(last - tally) * sizeof *tally);
}

// Past the limit, the oldest makes way.
static KickTally *tally_for(KickTallies *tallies, const PlayerKey *key)
{
    for (int i = 0; i < tallies->count; i++) {
        if (player_key_equal(&tallies->items[i].key, key)) {
            return &tallies->items[i];
        }
    }
    if (tallies->count == TALLIES_MAX) {
        drop_tally(tallies, tallies->items);
    }
    tallies->items =
        memory_grow(tallies->items, tallies->count, &tallies->capacity, sizeof(KickTally));
    tallies->items[tallies->count] = (KickTally){.key = *key};
    return &tallies->items[tallies->count++];
}

void room_withdraw_kick_votes(Room *room, int player)
{
    for (int i = 0; i < room->kick_tallies.count; i++) {
        room->kick_tallies.items[i].voters &= ~player_bit(player);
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
    const Seat *seat = room->seats[target];
    if (!(voters & player_bit(player))) {
        session_notice(room->seats[player]->session, room->is_private
                                                         ? "Only the owner can kick."
                                                         : "Only those who play can vote.");
        return;
    }
    KickTally *tally = tally_for(&room->kick_tallies, &seat->session->key);
    if (tally->voters & player_bit(player)) {
        return;
    }
    tally->voters |= player_bit(player);
    int votes = room_count_votes(room, tally->voters & voters);
    int needed = room->is_private ? 1 : max_int(2, room_count_votes(room, voters) / 2 + 1);
    room_notice(room, "%s votes to kick %s (%d of %d).", room->seats[player]->session->name,
                seat_name(seat), votes, needed);
    if (votes >= needed) {
        drop_tally(&room->kick_tallies, tally);
        vote_out(room, room->seats[player]->session, target);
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
