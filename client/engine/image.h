// SVG art by name: "ghost/chaser" is data/art/ghost/chaser.svg. Each width asked for is
// rasterised once at the canvas's scale, so animate size with a Pose rather than with the width.
#pragma once

#include "client/engine/canvas.h"

// Asks for the width that the file states, taken as logical units.
#define OWN_WIDTH 0.0F

// Zeroed, it changes nothing.
typedef struct {
    Point stretch; // Added to each axis's scale. It is slow on the software renderer.
    bool is_mirrored;
    bool is_additive;
} Pose;

// The SVG text. A file that will not load is named in the canvas's `problem`, and gives "".
const char *image_source(Canvas *canvas, const char *name);
// Any SVG text as a new ARGB8888 surface that is `pixels` wide; NULL if it holds no picture.
SDL_Surface *image_rasterise(const char *svg, int pixels);
// Lent until the next frame.
const Sprite *image_get(Canvas *canvas, const char *name, float width);

// WHITE leaves the colours as they are.
void image_draw(Canvas *canvas, const char *name, Point centre, float width, Colour tint);
void sprite_draw(Canvas *canvas, const Sprite *sprite, Point centre, Colour tint, Pose pose);
