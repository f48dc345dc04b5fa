// Walks a map's layers, through groups of any depth, and says where each one lies.
#pragma once

#include "common/base/vec.h"
#include "common/maps/tiled/document.h"

typedef struct {
    const cJSON *json;
    Pixels offset; // Its own and its groups' together.
} TiledLayer;

typedef struct {
    // The next layer in each open group, with that group's offset. A group nests twice in JSON.
    TiledLayer open[CJSON_NESTING_LIMIT / 2];
    int depth;
} LayerWalk;

void layer_walk_start(LayerWalk *walk, const cJSON *map);
// The next layer of Tiled's `type`, such as "tilelayer", or of any for NULL. Hidden layers count.
bool layer_walk_next(LayerWalk *walk, const char *type, TiledLayer *layer);

// The tiles of the walls layer. Measuring from it keeps a level the same when it is all moved.
typedef struct {
    Pixels origin;
    int tile_width, tile_height;
} TileGrid;

bool tile_grid_find(const TileGrid *grid, Pixels point, Vec *tile, Error *error);
