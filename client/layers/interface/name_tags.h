// The name-tag layer: names over the nearest players, and a marker over the viewer.
#pragma once

#include "client/layers/state/scene_state.h"

void name_tags_update(Scene *scene, const SceneInput *input);
void name_tags_draw(const Scene *scene);
