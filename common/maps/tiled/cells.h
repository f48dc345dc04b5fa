// The painted tiles of a tile layer, whether it is finite or in chunks.
#pragma once

#include "common/maps/tiled/layers.h"
#include "common/maps/tiled/plan.h"

// A few bytes unpack to a whole layer, so the file's size alone does not bound the work.
enum { CELLS_MAX = 32 * LEVEL_SIDE_MAX * LEVEL_SIDE_MAX };

typedef struct {
    const TileGrid *grid;
    const Plan *plan; // For the map's size.
    int cells_left;   // For all the layers together.
    // `gid` has no flips, and is not 0.
    bool (*visit)(void *context, Vec tile, uint32_t gid, Error *error);
    void *context;
    const char *compression; // The reader's own.
} CellReader;

bool cells_read(CellReader *reader, const TiledLayer *layer, Error *error);
