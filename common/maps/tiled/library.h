// The tilesets and templates that a map's objects draw on. Each is read once, and only if needed.
#pragma once

#include "common/maps/tiled/tileset.h"

typedef struct Library Library;

// An object with all that it inherits.
typedef struct {
    Traits traits;
    Pixels anchor, shift; // As in a Tileset; zero unless it is made from a tile.
} TiledObject;

// Borrows both arguments.
Library *library_open(const cJSON *map, const TiledSource *source, Error *error);
void library_close(Library *library);

// The object's traits last until the library is closed.
bool library_resolve(Library *library, const cJSON *json, TiledObject *object, Error *error);
