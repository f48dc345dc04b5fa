// The floor that players can reach: where they appear, where things may be put, and the embers.
#pragma once

#include "common/game/world/object.h"
#include "common/level/flood.h"
#include "common/view/embers.h"

enum { FIRES_MAX = 16 };

// A hedge that has caught.
typedef struct {
    Vec tile;
    int32_t ticks_left;
} Fire;

typedef struct {
    Flood floor; // Its queue lists every tile that can be reached, once gates and hedges are gone.
    const Placement **spawns;
    int spawn_count;
    Embers *embers;     // NULL unless the mode has laid them.
    TileMask *explored; // NULL where the map is known from the start.
    TileMask *changed;  // NULL unless the level has tiles that can.
    Level overlaid;
    const Level *to_ghosts; // The level as they move through it.
    Level *dry, *opened;    // Behind `to_ghosts` and `floor`, where the level itself will not do.
    Fire fires[FIRES_MAX];
} Ground;

// Returns the level that the round is to use.
const Level *ground_open(Ground *ground, const Level *level);
void ground_close(Ground *ground);
// Has `floor` also know each tile's steps from the first spawn, which few rounds need.
void ground_measure_floor(Ground *ground);

// The next of the team's spawns. A team with none of its own uses the common ones, or else any.
Vec ground_next_spawn(World *world, Team team);
// A reachable tile at random.
Vec ground_any_tile(World *world);
// A bare place in a nook, a fair walk from `from`.
Vec ground_hiding_place(World *world, Vec from);

// Opens a gate or burns a hedge, for good. Returns false for a tile that cannot change.
bool ground_change_tile(World *world, Vec tile);

// Lines the walls with embers. Call while the world is being made.
void ground_lay_embers(World *world);
// Returns whether there was one.
bool ground_take_ember(World *world, Vec tile);
