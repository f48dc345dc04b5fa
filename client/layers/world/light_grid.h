// The pool of light around one flame, as a coarse grid of brightness, with the walls' shadows.
#pragma once

#include "client/layers/state/world.h"

enum {
    CELL = TILE / CELLS_PER_TILE,
    LIGHT_GRID_SIDE_MAX = (2 * (LAMP_RADIUS_MAX / TILE + 1) + 1) * CELLS_PER_TILE,
};

typedef struct {
    Vec source;
    int radius;
    Vec first_tile;
    int side;                                                 // In cells: a whole number of tiles.
    uint8_t cells[LIGHT_GRID_SIDE_MAX * LIGHT_GRID_SIDE_MAX]; // In rows of `side`.
} LightGrid;

// `radius` is from 1 to LAMP_RADIUS_MAX. Does nothing if the pool is already that of this flame.
void light_grid_shine(LightGrid *grid, const Level *level, Vec source, int radius);
