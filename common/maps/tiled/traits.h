// What an object says of itself. Whatever it leaves out comes from its template, and then from
// its tile, which are read the same way.
#pragma once

#include "common/maps/tiled/document.h"

typedef enum {
    TRAIT_CLASS,
    TRAIT_NAME,
    TRAIT_GID,
    TRAIT_WIDTH,
    TRAIT_HEIGHT,
    TRAIT_ROTATION,
    TRAIT_TEAM,
    TRAIT_GHOSTS,
    TRAIT_LOCKED,
    TRAIT_TWIN,
    TRAIT_GREAT,
    TRAIT_LOOK,
    TRAIT_FACING,
    TRAIT_GROUND, // What a tile of our own tileset is a picture of.
    TRAIT_COUNT,
} Trait;

enum { TRAIT_SOURCES = 3 };

typedef struct {
    const cJSON *values[TRAIT_COUNT]; // Lent by the document; NULL for what is left out.
    bool has_points;                  // A polygon or a line.
    Pixels points_middle;
    const cJSON *properties[TRAIT_SOURCES]; // The first of its own, its template's and its tile's.
    int source_count;
} Traits;

Traits traits_read(const cJSON *json);
void traits_inherit(Traits *traits, const Traits *parent);
