// The floor, wall and ember layers. The first two never change, so they are painted in square
// chunks, and only the chunks in view are kept.
#pragma once

#include "client/layers/state/scene_state.h"

Chunks *chunks_new(void);
// NULL is allowed.
void chunks_free(Chunks *chunks);

void floor_draw(const Scene *scene);
void walls_draw(const Scene *scene);
void embers_draw(const Scene *scene);
