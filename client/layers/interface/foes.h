// The foes layer: a boss's health and what to do about it, and a card for each kind of ghost as it
// is first met.
#pragma once

#include "client/layers/state/scene_state.h"

void foes_update(Scene *scene, const SceneInput *input);
// A split screen has one card, the first scene's, for whatever anyone meets.
void foes_hand_over_card(Scene *scene, Scene *first);
void foes_draw(const Scene *scene);
