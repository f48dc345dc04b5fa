// The light layer. It adds up the pools of the viewer's lamp and the lit lanterns, darkens the maze
// with the sum, and so decides what is in the dark.
#pragma once

#include "client/layers/state/scene_state.h"

LightGrids *light_grids_new(void);
// NULL is allowed.
void light_grids_free(LightGrids *grids);

void light_update(Scene *scene, const SceneInput *input);
void light_draw(const Scene *scene);
void light_wash(Lighting *lighting, uint32_t colour);

// 0 in the dark and 1 in the light, with a short fade at the light's edge.
float light_visibility(const Scene *scene, Vec at);
