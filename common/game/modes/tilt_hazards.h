// What hinders an orb in Tilt: bumpers, pits and hunters. Each costs time, never a life.
#pragma once

#include "common/game/world/state.h"

enum {
    PIT_TICKS = MS_TO_TICKS(1500),
    HIT_COSTS_TICKS = 3 * TICK_RATE,
    RAM_SPEED = 34, // An orb this quick bowls a ghost over. Its best on the flat is about 43.
    POINTS_RAM = 100,
};

void tilt_hazards_begin(World *world);
void tilt_hazards_step(World *world);
void tilt_hazards_observe(World *world, const Event *event);
void tilt_hazards_tend_fallen(World *world, Object *orb, int ticks_down);
