// The dearest steps of a frame without a graphics card, done straight on the output's pixels.
// SDL's software renderer has only general code for them, which is several times slower.
#pragma once

#include "client/engine/canvas.h"

bool raster_is_software(const Canvas *canvas);

// Blends triangles whose vertices differ in colour only by their alpha. Works on any renderer.
void raster_triangles(Canvas *canvas, const SDL_Vertex *vertices, int vertex_count,
                      const int *indices, int index_count);

// Blends `part` of a sprite, multiplied by `colour`. Returns false, having done nothing, where the
// renderer should do it instead.
bool raster_copy(Canvas *canvas, const Sprite *sprite, SDL_Rect part, SDL_Rect to, Colour colour);

typedef struct {
    const uint32_t *pixels; // RGB888.
    int width, height, stride;
} Bitmap;

// Stretches `bitmap` smoothly over `to`, and multiplies what is there by it. Returns as above.
bool raster_multiply(Canvas *canvas, Bitmap bitmap, SDL_Rect to);
