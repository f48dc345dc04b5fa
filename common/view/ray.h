// The shape of a ray, which the rules, the screen and bots must agree on.
#pragma once

#include "common/level/level.h"

// Where `point` lies as seen from `from`, facing `angle`: x is ahead, and y to the right.
Vec ray_offset(Vec from, int angle, Vec point);
// To the first wall.
int ray_length(const Level *level, Vec from, int angle);
