// The ground that light has touched, which stays faintly drawn and fills in the minimap.
#pragma once

#include "client/layers/state/scene_state.h"

void explored_update(Scene *scene, const SceneInput *input);

// From 0 to 1, as a tile fades in. Any tile is safe. Where there is no dark, all is explored.
float explored_share(const Scene *scene, Vec tile);
