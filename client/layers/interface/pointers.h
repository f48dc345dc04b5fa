// Pointers at the canvas's edge to what needs the viewer beyond it, and the mouse's crosshair.
#pragma once

#include "client/layers/state/scene_state.h"

void pointers_update(Scene *scene, const SceneInput *input);
void pointers_draw(const Scene *scene);
void crosshair_draw(const Scene *scene);
