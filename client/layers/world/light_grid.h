// The pool of light around one flame, as a coarse grid of brightness, with the walls' shadows.
#pragma once

#include "client/layers/state/world.h"

enum {
    CELL = TILE / CELLS_PER_TILE,
    LIGHT_GRID_REACH_TILES = LAMP_RADIUS / TILE + 1,
    LIGHT_GRID_SIDE = (2 * LIGHT_GRID_REACH_TILES + 1) * CELLS_PER_TILE,
};

typedef struct {
    Vec source;
    int radius;
    Vec first_tile;
    uint8_t cells[LIGHT_GRID_SIDE][LIGHT_GRID_SIDE];
} LightGrid;

// `radius` is at most LAMP_RADIUS. Does nothing if the pool is already that of this flame.
void light_grid_shine(LightGrid *grid, const Level *level, Vec source, int radius);
