// Warns of layers that are nearly named as ours are, and of tiles painted on the wrong one.
#pragma once

#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/library.h"
#include "common/maps/tiled/plan.h"

void tiled_warn_of_layers(const cJSON *map, TiledSource *source, Library *library,
                          const TileGrid *grid, const Plan *plan);
