// Paints a square of the maze in a theme's art.
#pragma once

#include "client/engine/canvas.h"
#include "client/layers/paint/looks.h"

// The corner of the `first` tile is the corner of the canvas.
typedef struct {
    Canvas *canvas;
    const Level *level;
    const Theme *theme;
    Vec first;
    int side; // In tiles.
    int hue;
} Patch;

void tiles_paint_floor(Patch patch);
void tiles_paint_walls(Patch patch);
