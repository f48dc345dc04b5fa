// Levels made from a seed. The same arguments give the same level under any compiler.
#pragma once

#include "common/defs/night.h"
#include "common/level/level.h"

// Each returns a level with one reference. `stage` counts from 0, and later ones are harder.

// A maze for endless coop, with rooms and no dead ends. `authored` stages came before the first.
Level *generate_maze(int stage, int authored, uint64_t seed);
// An open field for tilt, one view in size.
Level *generate_field(int stage, uint64_t seed);

// A large maze takes a third of a tick, so a server makes it in steps.
typedef struct Maze Maze;

Maze *maze_begin(int stage, int authored, uint64_t seed);
// NULL until the last step, which frees the maze.
Level *maze_step(Maze *maze);
void maze_cancel(Maze *maze);

typedef struct StageDraft StageDraft;

// A level, or the maze or stage that will become one.
typedef struct {
    Level *level;
    Maze *maze;
    StageDraft *stage;
} PendingLevel;

// A stage of the Long Night.
PendingLevel stage_order(const NightStage *stage);

// Works for a fraction of a millisecond. Once the level is made, hands it over and is left empty.
Level *pending_level_advance(PendingLevel *pending);
Level *pending_level_finish(PendingLevel *pending);
// An empty one is allowed.
void pending_level_cancel(PendingLevel *pending);
