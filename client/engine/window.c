#include "client/engine/window.h"

#include <string.h>

#include "client/engine/image.h"
#include "common/platform/features.h"

enum { USUAL_REFRESH_RATE = 60, ICON_PIXELS = 128, GL_RENDERER_NAME = 0x1F01 };

static bool is_software(SDL_Renderer *renderer)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(renderer, &info) == 0 && (info.flags & SDL_RENDERER_SOFTWARE);
}

// Without a GPU, Mesa still offers OpenGL, but imitates it far more slowly than SDL draws.
static bool is_imitated(SDL_Renderer *renderer)
{
    const char *(*get_string)(unsigned name) = NULL;
    if (!is_software(renderer) && SDL_GL_GetCurrentContext()) {
        *(void **)&get_string = SDL_GL_GetProcAddress("glGetString");
    }
    const char *name = get_string ? get_string(GL_RENDERER_NAME) : NULL;
    return name && (strstr(name, "llvmpipe") || strstr(name, "softpipe"));
}

static SDL_Renderer *open_renderer(Window *window, const char *title, SDL_Point size)
{
    const char *driver = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
    if (driver && strcmp(driver, "software") == 0 &&
        strcmp(SDL_GetCurrentVideoDriver(), "x11") == 0) {
        // Or SDL would show even the software renderer's frames through OpenGL.
        SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
    }
    SDL_Rect room = {0, 0, size.x, size.y};
    SDL_GetDisplayUsableBounds(0, &room);
    window->handle =
        SDL_CreateWindow(title, SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                         min_int(room.w, size.x), min_int(room.h, size.y),
                         SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN);
    return window->handle ? SDL_CreateRenderer(window->handle, -1, 0) : NULL;
}

bool window_open(Window *window, const char *title, SDL_Point size, Error *error)
{
    *window = (Window){.frame_cap = -1};
    // With no display SDL falls back to drawing where nobody can see.
    if (strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0 &&
        !SDL_GetHint(SDL_HINT_VIDEODRIVER)) {
        return error_set(
            error, "there is no display to play on; to host a game without one, use gloam-server");
    }
    SDL_Renderer *renderer = open_renderer(window, title, size);
    if (renderer && platform_has(FEATURE_DESKTOP) && !SDL_GetHint(SDL_HINT_RENDER_DRIVER) &&
        is_imitated(renderer)) {
        SDL_DestroyRenderer(renderer);
        SDL_DestroyWindow(window->handle);
        SDL_SetHint(SDL_HINT_RENDER_DRIVER, "software");
        renderer = open_renderer(window, title, size);
    }
    window->canvas = canvas_new(renderer, error);
    if (!window->canvas) {
        return false;
    }
    if (platform_has(FEATURE_DESKTOP)) {
        SDL_SetWindowMinimumSize(window->handle, CANVAS_WIDTH / 2, CANVAS_HEIGHT / 2);
    }
    SDL_ShowWindow(window->handle);
    return true;
}

void window_close(Window *window)
{
    canvas_free(window->canvas);
    if (window->handle) {
        SDL_DestroyWindow(window->handle);
    }
    *window = (Window){0};
}

void window_set_icon(Window *window, const char *image)
{
    SDL_Surface *icon = image_rasterise(image_source(window->canvas, image), ICON_PIXELS);
    SDL_SetWindowIcon(window->handle, icon);
    SDL_FreeSurface(icon);
}

static bool waits_for_display(const Window *window)
{
    return window->frame_cap == FRAME_CAP_VSYNC && !is_software(window->canvas->renderer);
}

void window_set_display(Window *window, bool is_full_screen, int frame_cap)
{
    // A page goes full screen as a whole, so that it can still take text.
    if (is_full_screen != window->is_full_screen && platform_has(FEATURE_DESKTOP)) {
        window->is_full_screen = is_full_screen;
        SDL_SetWindowFullscreen(window->handle, is_full_screen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
    }
    if (frame_cap != window->frame_cap) {
        window->frame_cap = frame_cap;
        SDL_RenderSetVSync(window->canvas->renderer, waits_for_display(window));
    }
}

Micros window_frame_period(const Window *window)
{
    if (window->frame_cap > 0) {
        return SECOND / window->frame_cap;
    }
    SDL_DisplayMode mode = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window->handle), &mode);
    Micros period = SECOND / (mode.refresh_rate > 0 ? mode.refresh_rate : USUAL_REFRESH_RATE);
    // The display sets the pace; this only stops a driver that ignores vsync from racing.
    return waits_for_display(window) ? period / 2 : period;
}

bool window_is_visible(const Window *window)
{
    return !(SDL_GetWindowFlags(window->handle) & (SDL_WINDOW_MINIMIZED | SDL_WINDOW_HIDDEN));
}

bool window_size(const Window *window, SDL_Point *size)
{
    SDL_GetWindowSize(window->handle, &size->x, &size->y);
    return platform_has(FEATURE_DESKTOP) &&
           !(SDL_GetWindowFlags(window->handle) & SDL_WINDOW_FULLSCREEN);
}

static float pixels_per_point(const Window *window)
{
    int points = 0;
    int pixels = 0;
    SDL_GetWindowSize(window->handle, &points, NULL);
    SDL_GetRendererOutputSize(window->canvas->renderer, &pixels, NULL);
    return (float)max_int(pixels, 1) / (float)max_int(points, 1);
}

Point window_to_canvas(const Window *window, SDL_Point point)
{
    const Canvas *canvas = window->canvas;
    float density = pixels_per_point(window);
    return (Point){((float)point.x * density - (float)canvas->viewport.x) / canvas->scale,
                   ((float)point.y * density - (float)canvas->viewport.y) / canvas->scale};
}

SDL_Rect window_from_canvas(const Window *window, Box box)
{
    SDL_Rect rect = canvas_rect(window->canvas, box);
    float density = pixels_per_point(window);
    return (SDL_Rect){(int)((float)(rect.x + window->canvas->viewport.x) / density),
                      (int)((float)(rect.y + window->canvas->viewport.y) / density),
                      (int)((float)rect.w / density), (int)((float)rect.h / density)};
}
