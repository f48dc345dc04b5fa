// The minimap layer, for a level larger than one view. It shows only what everyone may know.
#pragma once

#include "client/layers/state/scene_state.h"

MapPicture *map_picture_new(void);
// NULL is allowed.
void map_picture_free(MapPicture *picture);

// What it covers of the canvas; empty on a level that needs none.
Box minimap_box(const Scene *scene);
void minimap_draw(const Scene *scene);
