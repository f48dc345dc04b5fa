// Path-finding that many seekers share. A search spreads from the goal, so everyone bound for the
// same place reuses it; all searches draw on one budget a tick, and a long one spans several.
#pragma once

#include "common/path/route.h"

enum {
    PATHS_TILES_A_TICK = 4096,
    TRIP_AVOIDS_MAX = 2,
};

typedef struct {
    Vec goal;
    int32_t avoid_count;
    Vec avoid[TRIP_AVOIDS_MAX]; // Each closes a tile and the eight around it.
} Trip;

typedef enum { PATH_FOUND, PATH_NONE, PATH_PENDING } PathResult;

typedef struct Paths Paths;

Paths *paths_new(const Level *level);
void paths_free(Paths *paths);
// What is kept decides which tick an answer comes on, so it is part of the world.
uint64_t paths_hash(const Paths *paths, uint64_t hash);

// Renews the budget.
void paths_begin_tick(Paths *paths);
int paths_spent(const Paths *paths);

// Looks for a way of at most `steps_max` steps from the tile `from`. `route` changes only when one
// is found. After PATH_PENDING, ask again next tick.
PathResult paths_find(Paths *paths, Vec from, const Trip *trip, int steps_max, Route *route);
