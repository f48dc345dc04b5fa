// What a stage's Twist does in play. The generator has done the rest of it to the map.
#pragma once

#include "common/game/world/state.h"

// Before the round is begun, and after.
void twist_prepare(World *world);
void twist_begin(World *world);
void twist_step(World *world);
void twist_observe(World *world, const Event *event);
