// How far each tile is from another on foot: what proves a lantern reachable, and what spreads a
// generated level's objects apart.
#pragma once

#include "common/level/level.h"

enum { FLOOD_UNREACHED = INT32_MAX };

// A step count for each tile, row by row, all FLOOD_UNREACHED. To be freed.
int32_t *flood_new(const Level *level);
// Lowers each count to the steps from `start`, so several floods leave the steps to the nearest.
void flood_from(const Level *level, Vec start, int32_t *steps);

static inline int32_t flood_steps(const Level *level, const int32_t *steps, Vec tile)
{
    return steps[tile.y * level->width + tile.x];
}
