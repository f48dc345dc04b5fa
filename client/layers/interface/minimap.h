// The minimap layer, for a level larger than one view. It shows only what everyone may know.
#pragma once

#include "client/layers/scene.h"

// The level's floor plan, as a texture.
typedef struct MapPicture MapPicture;

MapPicture *map_picture_new(void);
// NULL is allowed.
void map_picture_free(MapPicture *picture);

void minimap_draw(const Scene *scene);
