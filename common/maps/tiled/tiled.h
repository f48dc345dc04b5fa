// Reads a level from a Tiled map. The same map gives the same level however Tiled saved it.
#pragma once

#include "common/maps/tiled/plan.h"
#include "common/maps/tiled/source.h"

typedef struct {
    Level *level; // Named after its file; NULL for the fault in `source`.
    Plan plan;    // As much as was read, even with a fault.
    TiledSource source;
} TiledMap;

// With advice on the level among the warnings.
TiledMap *tiled_open(const char *path, Warnings warnings);
// Without advice, from text that ends in a terminator after `size` bytes, and that it frees.
// Tilesets and templates are found from `path`.
TiledMap *tiled_open_text(char *text, size_t size, const char *path, Warnings warnings);
// NULL is allowed.
void tiled_close(TiledMap *map);
// Closes it. Returns its level with one reference; or NULL, and the file, place and cause.
Level *tiled_finish(TiledMap *map, Error *error);

static inline Level *tiled_load(const char *path, Warnings warnings, Error *error)
{
    return tiled_finish(tiled_open(path, warnings), error);
}
