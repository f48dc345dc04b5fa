// Levels of any size that nothing has been tuned to, saved as Tiled would save them.
#pragma once

#include "common/platform/file.h"

typedef struct {
    int side; // In tiles.
    int lanterns;
    int dens; // Two ghosts each.
} MazePlan;

// Saves a dark level for coop and versus, with an hour on its clock, as `name`.tmj.
Path maze_save(const Path *folder, const char *name, MazePlan plan);
