// Reads the tile layer named "walls", whole or in chunks. Several of that name are merged.
#pragma once

#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/plan.h"

// Also moves the grid's origin to the first such layer.
bool tiled_read_walls(const cJSON *map, TileGrid *grid, Plan *plan, Error *error);
