// Pointers at the canvas's edge to what needs the viewer beyond it, and the mouse's crosshair.
#pragma once

#include "client/layers/scene.h"

void pointers_draw(const Scene *scene);
void crosshair_draw(const Scene *scene);
