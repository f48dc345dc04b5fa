// The feed layer: the latest news of the round, a line each.
#pragma once

#include "client/layers/state/scene_state.h"

void feed_update(Scene *scene, const SceneInput *input);
// The most that its present lines can cover of the canvas; empty while there are none.
Box feed_box(const Scene *scene);
void feed_draw(const Scene *scene);
