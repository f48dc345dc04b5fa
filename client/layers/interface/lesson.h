// The lesson layer of Haunt: it teaches each role in its first round, a step at a time and in the
// player's own bindings, and tells the fallen and the banished what to do.
#pragma once

#include "client/layers/state/scene_state.h"

void lesson_update(Scene *scene, const SceneInput *input);
void lesson_draw(const Scene *scene);
