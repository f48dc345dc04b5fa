// What a tileset gives to the objects made from its tiles: a class, properties, and where on the
// map they are drawn.
#pragma once

#include "common/maps/tiled/budget.h"
#include "common/maps/tiled/traits.h"

typedef struct {
    int64_t id;
    Pixels size; // Of its picture.
    Traits traits;
} TilesetTile;

typedef struct {
    Pixels anchor;     // The point that an object's x and y name, in parts of its size.
    Pixels offset;     // Of the drawing, in a tile's own pixels.
    Pixels tile_size;  // For tiles that do not give their own.
    bool keeps_aspect; // A tile is fitted into an object, not stretched.
    TilesetTile *tiles;
    int tile_count;
} Tileset;

// Borrows from `json`. NULL gives Tiled's defaults. It is to be freed even after a failure.
bool tileset_read(Tileset *tileset, const cJSON *json, Budget *budget, Error *error);
void tileset_free(Tileset *tileset);
// NULL if the tileset says nothing of that tile.
const TilesetTile *tileset_tile(const Tileset *tileset, int64_t id);
// From the x and y of an object made from `tile`, which may be NULL, to the middle of its picture,
// before it is turned. A side of `size` that is 0 is the tile's own.
Pixels tileset_middle(const Tileset *tileset, const TilesetTile *tile, Pixels size);
