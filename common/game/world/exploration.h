// The map that the team's light has uncovered.
#pragma once

#include "common/game/world/object.h"
#include "common/game/world/world.h"

// Call once a tick. It does nothing where the map is known from the start.
void exploration_update(World *world);
// Uncovers what one player's lamp reaches, at once.
void exploration_look_round(World *world, const Object *player);
// A lantern uncovers its own surroundings as it is lit.
void exploration_observe(World *world, const Event *event);
