// Reads the objects of every object layer: what each one is, and the tile under its centre.
#pragma once

#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/library.h"
#include "common/maps/tiled/plan.h"

bool tiled_read_objects(const cJSON *map, TiledSource *source, Library *library,
                        const TileGrid *grid, Plan *plan, Error *error);
