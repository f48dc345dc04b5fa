// Levels made from a seed. The same arguments give the same level under any compiler.
#pragma once

#include "common/level/level.h"

// Each returns a level with one reference. `stage` counts from 0, and later ones are harder.

// A maze for endless coop, with rooms and no dead ends. `authored` stages came before the first.
Level *generate_maze(int stage, int authored, uint64_t seed);
// An open field for tilt, one view in size.
Level *generate_field(int stage, uint64_t seed);
