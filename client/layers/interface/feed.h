// The feed layer: the latest news of the round, a line each.
#pragma once

#include "client/layers/state/scene_state.h"

void feed_update(Scene *scene, const SceneInput *input);
void feed_draw(const Scene *scene);
