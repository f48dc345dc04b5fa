// A generated level before it is built: walls to carve, then objects to spread over the floor.
#pragma once

#include "common/base/rng.h"
#include "common/level/builder.h"

typedef struct {
    Level shape; // Only its size and walls.
    Rng rng;
    LevelBuilder *builder;
    int32_t *steps; // From each tile to the nearest object.
    int steps_max;
} MazeDraft;

// Starts as solid wall, in a theme that the seed chooses.
MazeDraft draft_begin(LevelInfo info, Vec size, uint64_t seed);
void draft_fill(MazeDraft *draft, Vec corner, Vec size, TileTypeId type);

// These two need the floor so far to be in one piece. The first object must be placed by hand.
void draft_place(MazeDraft *draft, const char *kind, const char *detail, Vec tile);
// Each goes on one of the tiles that are the longest walk from every other object.
void draft_scatter(MazeDraft *draft, const char *kind, const char *detail, int count);

// Scatters one lantern, and puts its twin about `steps` from it.
void draft_scatter_twins(MazeDraft *draft, const char *detail, int steps);

Level *draft_finish(MazeDraft *draft);
void draft_cancel(MazeDraft *draft);
