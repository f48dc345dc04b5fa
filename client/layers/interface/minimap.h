// The minimap layer, for a level larger than one view. It fills in as the team explores.
#pragma once

#include "client/layers/state/scene_state.h"

MapPicture *map_picture_new(void);
// NULL is allowed.
void map_picture_free(MapPicture *picture);

void minimap_draw(const Scene *scene);
