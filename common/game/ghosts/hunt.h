// The pack's part in a hunt: it passes sightings on, calls more hunters, and gives each a
// different way in.
#pragma once

#include "common/game/ghosts/mind.h"

enum {
    HUNTERS_CALLED_MAX = 5,
    CALL_RANGE = 32 * TILE,
    HUNT_STEPS_MAX = 60,
};

// `spotter` has just seen or heard the player that its lead names.
void hunt_report(World *world, const Object *spotter);
// Gives a hunter its goal and its route.
void hunt_plan(const Mind *mind);
// The direction in which the leading hunter drives this one's quarry; zero if this one leads.
Vec hunt_way_out(const World *world, const Object *hunter);
