// The maze and ember layers. Floor and walls never change, so they are painted in square
// chunks, and only the chunks in view are kept.
#pragma once

#include "client/layers/state/scene_state.h"

Chunks *chunks_new(void);
// NULL is allowed.
void chunks_free(Chunks *chunks);

void maze_draw(const Scene *scene);
// Paints a little more of what is in view. Returns whether that was the last of it.
bool maze_prepare(const Scene *scene, int slice);
void embers_draw(const Scene *scene);
