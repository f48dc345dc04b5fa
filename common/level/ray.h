// How far light goes in one direction.
#pragma once

#include "common/level/level.h"

// The last point, at most `length` along, before anything that blocks sight or walking.
Vec ray_end(const Level *level, Vec from, int angle, int length);
