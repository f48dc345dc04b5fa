// The four ways that a mirror faces and the wind blows, clockwise.
#pragma once

#include "common/base/vec.h"

typedef enum { FACING_EAST, FACING_SOUTH, FACING_WEST, FACING_NORTH, FACING_COUNT } Facing;

const char *facing_name(int facing);
// The Facing for a name as people type it, or -1.
int facing_find(const char *name);
// To the next tile that way.
Vec facing_step(int facing);
