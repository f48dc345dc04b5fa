// What sets a haunter's body apart: its claws, and its way through walls.
#pragma once

#include "common/avatar/avatar.h"

enum {
    PASS_SPEED = 40,
    PASS_RUN_UP = 5 * TILE / 4, // A wall further ahead than this is only dashed at.
    PASS_LENGTH_MAX = 5 * TILE,
    BANISHED_PACE = 120, // Per cent of walking speed.
};

extern const Weapon CLAWS;

// For how many ticks a haunter at `at` must glide along `heading` to stand clear beyond the wall
// ahead. 0 if there is no wall near, or it is too thick.
int pass_ticks(const Level *level, Vec at, int heading);
