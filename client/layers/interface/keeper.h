// The Keeper's layer: its speech or lesson, the mission, and the prompt to use what is at hand.
#pragma once

#include "client/layers/state/scene_state.h"

void keeper_layer_update(Scene *scene, const SceneInput *input);
void keeper_layer_draw(const Scene *scene);
void keeper_layer_draw_shared(const Scene *scene);
