// Moving a square body among walls. `radius` is half its side and under half a tile, and each axis
// of a move is under one tile.
#pragma once

#include "common/level/level.h"

// How far the body really moves: a wall stops one axis and lets the other go on.
Vec body_slide(const Level *level, Vec at, Vec move, int radius);
// As body_slide, but a body that only clips a corner is steered round it.
Vec body_ease(const Level *level, Vec at, Vec move, int radius);
