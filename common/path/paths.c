#include "common/path/paths.h"

#include <stdlib.h>

#include "common/base/hash.h"

enum {
    SEARCHES_KEPT = 6,
    SPREAD_AT_ONCE = 48,
    IDLE_TICKS = 10, // Unwanted for so long, a search gives up its memory to the next.
    // Wiping this many tiles for a new search takes about as long as spreading from one.
    WIPES_A_SPREAD = 128,
};

typedef struct {
    Flood flood;
    uint64_t key;
    int64_t wanted_at;
    int32_t wanted_tick;
    int32_t spread; // From so many tiles.
} Search;

struct Paths {
    Search searches[SEARCHES_KEPT];
    int64_t requests;
    int32_t tick;
    int spent;
};

Paths *paths_new(const Level *level)
{
    Paths *paths = NEW(Paths);
    for (int i = 0; i < SEARCHES_KEPT; i++) {
        flood_init_frontier(&paths->searches[i].flood, level);
    }
    return paths;
}

void paths_free(Paths *paths)
{
    for (int i = 0; i < SEARCHES_KEPT; i++) {
        flood_free(&paths->searches[i].flood);
    }
    free(paths);
}

uint64_t paths_hash(const Paths *paths, uint64_t hash)
{
    for (int i = 0; i < SEARCHES_KEPT; i++) {
        const Search *search = &paths->searches[i];
        hash = hash_int(hash, (int64_t)search->key);
        hash = hash_int(hash_int(hash, search->wanted_at), search->spread);
    }
    return hash;
}

void paths_begin_tick(Paths *paths)
{
    paths->spent = 0;
    paths->tick++;
}

int paths_spent(const Paths *paths)
{
    return paths->spent;
}

// Exact, and never zero: a leading one, then two bytes for each tile.
static uint64_t key_of(const Trip *trip)
{
    _Static_assert(TRIP_AVOIDS_MAX <= 2, "the key has room for three tiles");
    uint64_t key = 1;
    for (int i = -1; i < trip->avoid_count; i++) {
        Vec tile = i < 0 ? trip->goal : trip->avoid[i];
        key = key << 16 | (uint64_t)(uint8_t)tile.y << 8 | (uint8_t)tile.x;
    }
    return key;
}

// The first that is idle or unused, so that a quiet level needs few; or else the stalest.
static Search *search_to_replace(Paths *paths)
{
    Search *stalest = &paths->searches[0];
    for (Search *search = stalest; search < paths->searches + SEARCHES_KEPT; search++) {
        if (!search->key || paths->tick - search->wanted_tick >= IDLE_TICKS) {
            return search;
        }
        stalest = search->wanted_at < stalest->wanted_at ? search : stalest;
    }
    return stalest;
}

// The search kept for this trip, or else a new one, if the budget allows.
static Search *search_for(Paths *paths, const Trip *trip)
{
    uint64_t key = key_of(trip);
    for (int i = 0; i < SEARCHES_KEPT; i++) {
        if (paths->searches[i].key == key) {
            return &paths->searches[i];
        }
    }

    Search *search = search_to_replace(paths);
    const Level *level = search->flood.level;
    int cost = level->width * level->height / WIPES_A_SPREAD;
    if (paths->spent + cost >= PATHS_TILES_A_TICK) {
        return NULL;
    }
    paths->spent += cost;
    search->key = key;
    search->spread = 0;
    flood_begin(&search->flood, trip->goal);
    for (int i = 0; i < trip->avoid_count; i++) {
        flood_close(&search->flood, trip->avoid[i], 1);
    }
    return search;
}

PathResult paths_find(Paths *paths, Vec from, const Trip *trip, int steps_max, Route *route)
{
    Search *search = search_for(paths, trip);
    if (!search) {
        return PATH_PENDING;
    }
    search->wanted_at = ++paths->requests;
    search->wanted_tick = paths->tick;

    Flood *flood = &search->flood;
    steps_max = min_int(steps_max, UNREACHED - 1);
    while (flood_steps(flood, from) > steps_max) {
        if (flood_radius(flood) >= steps_max) {
            return PATH_NONE;
        }
        if (paths->spent == PATHS_TILES_A_TICK) {
            return PATH_PENDING;
        }
        int spread =
            flood_spread(flood, min_int(SPREAD_AT_ONCE, PATHS_TILES_A_TICK - paths->spent));
        search->spread += spread;
        paths->spent += spread;
    }
    route_to_origin(route, flood, from);
    return PATH_FOUND;
}
