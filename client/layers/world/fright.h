// The fright layer: a lamplighter's pulse as a haunter nears, and its face when it strikes.
#pragma once

#include "client/layers/state/scene_state.h"

void fright_update(Scene *scene, const SceneInput *input);
void fright_draw(const Scene *scene);
