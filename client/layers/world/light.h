// The light layer. It adds up the pools of the team's lamps and the lit lanterns, and so decides
// what is in the dark.
#pragma once

#include "client/layers/state/scene_state.h"

LightGrids *light_grids_new(void);
// NULL is allowed.
void light_grids_free(LightGrids *grids);

void light_update(Scene *scene, const SceneInput *input);
void light_wash(Lighting *lighting, uint32_t colour);

// False on a lit level, for a haunter, and in a view of the whole world.
bool light_has_dark(const Scene *scene);
// 0 in the dark and 1 in the light, with a short fade at the light's edge.
float light_visibility(const Scene *scene, Vec at);
