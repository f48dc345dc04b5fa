// What everything is drawn on: a fixed logical space, letterboxed, at the output's true pixel
// scale.
#pragma once

#include "client/engine/art.h"
#include "client/engine/geometry.h"
#include "client/engine/sprite_cache.h"
#include "common/base/error.h"

typedef struct Fonts Fonts;

// What a notch or rounded corners hide of each edge, as a share of the output's width or height.
typedef struct {
    float left, top, right, bottom;
} Insets;

typedef struct Canvas {
    // For direct use too. It counts in pixels from the corner of the viewport, and clips to that.
    SDL_Renderer *renderer;
    float scale;       // Pixels to a logical unit.
    SDL_Rect viewport; // The letterbox within the output, in pixels.
    float letterbox_scale;
    Box screen;       // The whole output, which reaches beyond the letterbox.
    Insets insets;    // The platform sets them,
    bool is_handheld; // and this is set while the screen is being played by touch.
    SDL_Rect drawn;   // The pixels that this frame's viewports have covered.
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

// The part of `screen` that the insets leave.
Box canvas_safe_area(const Canvas *canvas);
// Until the reset, drawing counts from the corner of `area`, is clipped to it, and is magnified by
// `zoom`. The area is in the letterbox's own units, and may reach beyond it.
void canvas_set_viewport(Canvas *canvas, Box area, float zoom);
void canvas_reset_viewport(Canvas *canvas);
// A viewport for part of the HUD, which hangs on the point `anchor`, from 0 to 1 along each side.
// On a handheld screen it is magnified, and hangs on that point of the safe area instead.
void canvas_anchor(Canvas *canvas, Point anchor);
// A viewport for a backdrop, which on a handheld screen fills the margins too.
void canvas_cover(Canvas *canvas);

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
