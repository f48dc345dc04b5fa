// The window and its canvas: full screen, the pace of frames, and window points as canvas points.
#pragma once

#include "client/engine/canvas.h"
#include "common/base/micros.h"

enum { FRAME_CAP_VSYNC = 0 };

typedef struct {
    SDL_Window *handle;
    Canvas *canvas;
    bool is_full_screen;
    int frame_cap;
} Window;

// SDL's video must have been started. `size` gives way to a smaller display.
// Without a GPU the canvas uses the software renderer.
bool window_open(Window *window, const char *title, SDL_Point size, Error *error);
void window_close(Window *window);

void window_set_icon(Window *window, const char *image);
// Cheap when nothing changes.
void window_set_display(Window *window, bool is_full_screen, int frame_cap);
// The least time from one drawn frame to the next.
Micros window_frame_period(const Window *window);
bool window_is_visible(const Window *window);
// In points. Returns false in a page or a full screen, where its size is not its own.
bool window_size(const Window *window, SDL_Point *size);

// A window's points are not its pixels on a HiDPI screen.
Point window_to_canvas(const Window *window, SDL_Point point);
SDL_Rect window_from_canvas(const Window *window, Box box);
