// Reads the tile layers that hold walls and other ground.
#pragma once

#include "common/base/text.h"
#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/plan.h"

// The layer on which any type but floor is painted.
ShortText tiled_layer_name(TileTypeId type);
// TILE_FLOOR for a layer that is ignored.
TileTypeId tiled_layer_type(const char *name);

// Also sets the grid's origin.
bool tiled_read_walls(const cJSON *map, TileGrid *grid, Plan *plan, Error *error);
