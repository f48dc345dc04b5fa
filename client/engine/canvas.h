// What everything is drawn on: a fixed logical space, letterboxed, at the output's true pixel
// scale.
#pragma once

#include "client/engine/art.h"
#include "client/engine/geometry.h"
#include "client/engine/sprite_cache.h"
#include "common/base/error.h"

typedef struct Fonts Fonts;

typedef struct Canvas {
    // For direct use too. It counts in pixels from the corner of the letterbox, and clips to that.
    SDL_Renderer *renderer;
    float scale;       // Pixels to a logical unit.
    SDL_Rect viewport; // The letterbox within the output, in pixels.
    // Rises when the scale changes or the device is lost: a texture of your own must be made again.
    int generation;
    Error problem; // The latest asset that failed to load, until someone shows and empties it.

    Art *art;
    SpriteCache *sprites;
    Fonts *fonts;
    SDL_Surface *surface; // Off screen only.
} Canvas;

// Takes over the renderer, even on failure.
Canvas *canvas_new(SDL_Renderer *renderer, Error *error);
// For tests and previews. Needs no SDL_Init and no display.
Canvas *canvas_new_offscreen(int width, int height, Error *error);
// Destroys every texture made on the renderer. NULL is allowed.
void canvas_free(Canvas *canvas);

// Starts a frame: fits the letterbox to the output, and clears to black.
void canvas_begin(Canvas *canvas);
void canvas_present(Canvas *canvas);
void canvas_forget_textures(Canvas *canvas);
// Saves the frame so far; call it before presenting.
bool canvas_save_png(Canvas *canvas, const char *path, Error *error);
// The same in two steps, of which any thread may take the second. The caller frees the surface.
SDL_Surface *canvas_capture(Canvas *canvas);
bool capture_save_png(SDL_Surface *shot, const char *path, Error *error);

int canvas_pixels(const Canvas *canvas, float length);
// Rounds each edge, so that boxes that touch leave no seam.
SDL_Rect canvas_rect(const Canvas *canvas, Box box);
// NULL lifts the clip.
void canvas_clip(Canvas *canvas, const Box *box);

void canvas_fill(Canvas *canvas, Box box, Colour colour);
void canvas_fill_pixels(Canvas *canvas, SDL_Rect rect, Colour colour);
// Copies a sprite, or `part` of it, multiplied by `tint`.
void canvas_copy(Canvas *canvas, const Sprite *sprite, const SDL_Rect *part, SDL_Rect to,
                 Colour tint);
// Makes a sprite of the surface, and frees that. A NULL surface gives an empty sprite.
Sprite canvas_upload(Canvas *canvas, SDL_Surface *surface);
