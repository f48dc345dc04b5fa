// Soft-edged rings and arcs, for what grows or fills too smoothly to be stamped.
#pragma once

#include "client/engine/canvas.h"

typedef struct {
    Point centre;
    float radius, thickness;
    float softness;   // The share of the thickness over which it fades, from its middle.
    float flattening; // 0 is round; more lays it on the floor.
    float gap;        // The share of the circle left out. The rest runs clockwise from the top.
    Colour colour;
} Ring;

void ring_draw(Canvas *canvas, Ring ring);
// A row of `count` beads, `gap` apart.
void pips_draw(Canvas *canvas, Point centre, int count, float gap, float opacity);
// A dark track, with the ring's arc inside it.
void ring_draw_gauge(Canvas *canvas, Ring ring);
