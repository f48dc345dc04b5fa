// Ground that acts: hedges that burn, gates on levers, mirrors and wind. It works in every mode.
#pragma once

#include "common/game/world/collision.h"
#include "common/game/world/state.h"

// Call once a tick.
void hedges_update(World *world);
void mirrors_update(World *world);
// `gusts` is how many come in a minute.
void wind_blow(World *world, int gusts);

bool lever_pull(const Contact *contact);
bool mirror_turn(const Contact *contact);

// Opens a gate or burns a hedge at once, with its event. Other tiles are left as they are.
void terrain_clear(World *world, Vec tile);
