// The graph layer: frame times, and how the link to the server is doing.
#pragma once

#include "client/layers/state/scene_state.h"

void graph_update(Scene *scene, const SceneInput *input);
void graph_draw(const Scene *scene);
