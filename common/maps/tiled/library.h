// The tilesets and templates that a map's objects draw on. Each is read once, and only if needed.
#pragma once

#include "common/maps/tiled/source.h"
#include "common/maps/tiled/tileset.h"

typedef struct Library Library;

// An object with all that it inherits.
typedef struct {
    Traits traits;
    Pixels middle; // From its x and y, before it is turned.
} TiledObject;

// Borrows both arguments.
Library *library_open(const cJSON *map, TiledSource *source, Error *error);
void library_close(Library *library);

// The object's traits last until the library is closed.
bool library_resolve(Library *library, const cJSON *json, TiledObject *object, Error *error);
// What the map's tilesets say of a tile; NULL for nothing, or if its tileset cannot be read.
const Traits *library_tile(Library *library, uint32_t gid);
