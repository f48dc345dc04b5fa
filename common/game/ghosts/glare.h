// What light does to ghosts: it slows them, a flash dazzles them, and a respawn's burst clears
// them.
#pragma once

#include "common/game/ghosts/mind.h"

enum {
    DAZZLE_TICKS = MS_TO_TICKS(4000),
    LURE_RADIUS = 12 * TILE, // A flash draws ghosts from this far, walls or no walls.
};

Glare glare_at(const World *world, Vec point);
// Keeps the ghost's `glare` up to date.
void glare_update(const Mind *mind);
// Per cent of its speed.
int glare_pace(const Ghost *ghost);
void glare_observe(World *world, const Event *event);
