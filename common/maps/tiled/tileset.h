// What a tileset gives to the objects made from its tiles: a class, properties and an anchor.
#pragma once

#include "common/maps/tiled/traits.h"

typedef struct {
    int64_t id;
    Traits traits;
} TilesetTile;

typedef struct {
    Pixels anchor; // The point that an object's x and y name, in parts of its size.
    Pixels shift;  // The drawing offset, in parts of a tile.
    TilesetTile *tiles;
    int tile_count;
} Tileset;

// Borrows from `json`. NULL gives Tiled's defaults.
Tileset tileset_read(const cJSON *json);
void tileset_free(Tileset *tileset);
// NULL if the tileset says nothing of that tile.
const Traits *tileset_tile(const Tileset *tileset, int64_t id);

// We do not read XML. This only tells whether ignoring such a tileset could change the level.
bool tileset_xml_affects_objects(const char *xml);
