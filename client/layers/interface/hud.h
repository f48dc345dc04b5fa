// The HUD layer: the strip along the top, and alerts of how the round stands for the viewer.
#pragma once

#include "client/layers/state/scene_state.h"

void hud_update(Scene *scene, const SceneInput *input);
void hud_draw(const Scene *scene);
void hud_draw_shared(const Scene *scene);
