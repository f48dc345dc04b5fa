// Which part of the level a scene's pane shows.
#pragma once

#include "client/layers/state/scene_state.h"

void camera_update(Scene *scene, const SceneInput *input);
void camera_shake(Camera *camera, float swing);

// A point of the world in canvas units from the level's corner, and the same in the pane.
Point camera_ground(Vec at);
Point camera_place(const Camera *camera, Vec at);
// Whether a point of the world is in the pane, or within `margin` of it.
bool camera_covers(const Camera *camera, Vec at, float margin);
// The tile under the pane's top left corner, and how many the pane can touch each way.
Vec camera_first_tile(const Camera *camera);
Vec camera_tiles(const Camera *camera);
