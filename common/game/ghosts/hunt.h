// The pack's part in a hunt: it passes sightings on, calls more hunters, and gives each a
// different way in.
#pragma once

#include "common/game/ghosts/mind.h"

enum {
    CALL_RANGE = 64 * TILE,
    HUNT_STEPS_MAX = 60,
};

// `spotter` has just seen or heard the player that its lead names.
void hunt_report(World *world, const Object *spotter);
// Has it track `player` for so long, unless they shutter their lamp.
void hunt_fix(World *world, Object *object, const Object *player, int ticks);
// Whom it is tracking, or NULL.
const Object *hunt_fixed_on(const World *world, const Object *object);
// Brings its lead up to date, and returns whether it is tracking anyone.
bool hunt_track(const Mind *mind);
// Whether it is chasing that player, or lunging at them.
bool hunt_is_after(const Object *object, int player);

// Hunters take turns, so that there is only ever one lunge to answer.
bool hunt_is_turn_free(const World *world, int player);
void hunt_take_turn(const Mind *mind);
// No hunter begins a lunge at that player for so long.
void hunt_hold_back(World *world, int player, int ticks);

// Gives a hunter its goal and its route.
void hunt_plan(const Mind *mind);
// The direction in which the leading hunter drives this one's quarry; zero if this one leads.
Vec hunt_way_out(const World *world, const Object *hunter);
