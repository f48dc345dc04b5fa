// Warns of what a sound level's maker is unlikely to have meant, such as a chest that is walled in.
#pragma once

#include "common/maps/tiled/tiled.h"

// The map has a level.
void tiled_advise(TiledMap *map);
