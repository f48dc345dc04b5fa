// Where a player can walk, given time to burn hedges and pull levers.
#pragma once

#include "common/level/flood.h"

typedef struct {
    const Level *level;
    Level *ground; // Its tiles, with the gates opened that have been so far.
    Flood flood;
} Reachable;

// Borrows the level.
void reachable_init(Reachable *reach, const Level *level);
void reachable_free(Reachable *reach);
// Forgets where the last walk went, but not the gates that it opened.
void reachable_from(Reachable *reach, Vec tile);
bool reachable_has(const Reachable *reach, Vec tile);
