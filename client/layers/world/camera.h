// Which part of the level the canvas shows.
#pragma once

#include "client/layers/state/scene_state.h"

void camera_update(Scene *scene, const SceneInput *input);
void camera_shake(Camera *camera, float swing);

// A point of the world in canvas units from the level's corner, and the same on the canvas.
Point camera_ground(Vec at);
Point camera_place(const Camera *camera, Vec at);
// Whether a point of the world is on the canvas, or within `margin` of it.
bool camera_covers(const Camera *camera, Vec at, float margin);
// The tile under the canvas's top left corner.
Vec camera_first_tile(const Camera *camera);
