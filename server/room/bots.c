#include "server/room/bots.h"

#include <stdlib.h>

#include "server/room/couch.h"
#include "server/room/directory.h"
#include "server/room/roles.h"

enum { ORIGINS_SHARING_LEAST = 4 }; // One origin's rooms get at most a quarter, or a full room.

static const char *const NAMES[] = {
    "Wick",  "Taper", "Cinder", "Flint", "Tallow", "Glim",   "Spark",   "Soot",
    "Ashen", "Rush",  "Vesper", "Dusk",  "Sconce", "Tinder", "Flicker", "Beeswax",
};

static int budget(const Server *server)
{
    return max_int(server->settings.max_players, ROOM_PLAYERS_MAX);
}

static int demand(const Room *room)
{
    if (!room->people || !room_mode(room)->has_bots) {
        return 0;
    }
    if (room->settings.fill_to == 0) {
        return min_int(roles_bots_needed(room), ROOM_PLAYERS_MAX - player_count(room->people));
    }
    int people = player_count(room_people_playing(room));
    int wanted = max_int(room->settings.fill_to - people, roles_bots_needed(room));
    // Among strangers, bots stand in for a side that has lost people, until the round is over.
    int gap = abs(room_sun_lead(room, room_people_playing(room)));
    // So they do for a couch that has nobody to play against.
    if (gap > 1 && (!room->is_private || couch_has_room_to_itself(room))) {
        wanted = max_int(wanted, min_int(gap, room->settings.size - people));
    }
    return clamp_int(wanted, 0, ROOM_PLAYERS_MAX - player_count(room->people));
}

static uint64_t bots_of_larger_side(const Room *room)
{
    if (room->has_roles) {
        uint64_t spare = roles_spare_bots(room);
        return spare ? spare : room_side(room, room->bots, TEAM_NONE);
    }
    int lead = room_sun_lead(room, room_players(room));
    return room_side(room, room->bots, lead > 0 ? TEAM_SUN : TEAM_MOON);
}

void bots_remove_one(Room *room)
{
    uint64_t spare = bots_of_larger_side(room);
    room_remove_bot(room, spare ? 63 - __builtin_clzll(spare) : __builtin_ctzll(room->bots));
}

static void add_one(Room *room)
{
    room_add_bot(room, NAMES[(room->number + player_count(room->bots)) % COUNT_OF(NAMES)]);
}

void bots_fill(Room *room)
{
    int free = max_int(budget(room->server) - room->server->bots, 0);
    int wanted = min_int(min_int(demand(room), room->bot_quota), player_count(room->bots) + free);
    while (player_count(room->bots) > wanted) {
        bots_remove_one(room);
    }
    while (player_count(room->bots) < wanted) {
        add_one(room);
    }
    while (roles_spare_bots(room) ||
           (abs(room_sun_lead(room, room_players(room))) > 1 && bots_of_larger_side(room))) {
        bots_remove_one(room);
        add_one(room);
    }
    room->is_info_stale = true;
}

typedef struct {
    Room *room;
    uint64_t origin; // Of its owner; 0 for a public room.
    int bots;
} Claim;

static int by_size(const void *left, const void *right)
{
    const Claim *a = left;
    const Claim *b = right;
    return a->bots != b->bots ? a->bots - b->bots : b->room->number - a->room->number;
}

static int by_origin(const void *left, const void *right)
{
    const Claim *a = left;
    const Claim *b = right;
    return (a->origin > b->origin) - (a->origin < b->origin);
}

// Max-min fairness: small claims are met in full, and large ones split what is left.
static void share(Claim *claims, int count, int bots)
{
    qsort(claims, count, sizeof(Claim), by_size);
    for (int i = 0; i < count; i++) {
        claims[i].bots = min_int(claims[i].bots, bots / (count - i));
        bots -= claims[i].bots;
    }
}

static void cap_each_origin(Claim *claims, int count, int bots)
{
    qsort(claims, count, sizeof(Claim), by_origin);
    for (int first = 0, end = 0; first < count; first = end) {
        while (end < count && claims[end].origin == claims[first].origin) {
            end++;
        }
        if (claims[first].origin) {
            share(&claims[first], end - first, bots);
        }
    }
}

static Claim *gather_claims(const Server *server, int *count)
{
    Claim *claims = NEW_ARRAY(Claim, server->people + 1); // Only a room with people has any.
    FOR_EACH_ROOM (room, server) {
        const Session *owner = room->owner == NO_PLAYER ? NULL : room->seats[room->owner]->session;
        claims[*count] = (Claim){room, owner ? session_origin(owner) : 0, demand(room)};
        *count += claims[*count].bots > 0;
        room->bot_quota = ROOM_PLAYERS_MAX;
    }
    return claims;
}

void bots_share_out(Server *server)
{
    int count = 0;
    Claim *claims = gather_claims(server, &count);
    cap_each_origin(claims, count,
                    max_int(budget(server) / ORIGINS_SHARING_LEAST, ROOM_PLAYERS_MAX));
    share(claims, count, budget(server));
    // Rooms with too many give way first.
    for (int i = 0; i < count; i++) {
        Room *room = claims[i].room;
        room->bot_quota = claims[i].bots < demand(room) ? claims[i].bots : ROOM_PLAYERS_MAX;
        if (player_count(room->bots) > claims[i].bots) {
            bots_fill(room);
        }
    }
    for (int i = 0; i < count; i++) {
        if (player_count(claims[i].room->bots) < claims[i].bots) {
            bots_fill(claims[i].room);
        }
    }
    free(claims);
}
