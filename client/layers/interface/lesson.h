// The lesson layer of Haunt: it teaches each role in its first round, a step at a time and in the
// player's own bindings, and tells the fallen and the banished what to do.
#pragma once

#include "client/layers/state/scene_input.h"

enum { LESSON_STEPS = 8 };

const char *lesson_step_name(int step);
bool lesson_is_learnt(const Scene *scene, int step);
void lesson_skip(Scene *scene, int step);

void lesson_update(Scene *scene, const SceneInput *input);
void lesson_draw(const Scene *scene);
