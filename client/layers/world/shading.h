// Drawing the light: the sum of the pools, and what the team remembers, multiply the maze.
#pragma once

#include "client/layers/state/scene_state.h"

Shading *shading_new(void);
// NULL is allowed.
void shading_free(Shading *shading);
void shading_draw(const Scene *scene);
