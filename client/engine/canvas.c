#include "client/engine/canvas.h"

#include <SDL_image.h>
#include <math.h>
#include <stdlib.h>

#include "client/engine/fonts.h"
#include "client/engine/raster.h"

static const float HANDHELD_HUD_ZOOM = 1.25F;

static void fit_to_output(Canvas *canvas)
{
    int width = 0;
    int height = 0;
    SDL_GetRendererOutputSize(canvas->renderer, &width, &height);
    float scale =
        fminf((float)max_int(width, 16) / CANVAS_WIDTH, (float)max_int(height, 9) / CANVAS_HEIGHT);
    if (scale != canvas->letterbox_scale) {
        canvas_forget_textures(canvas);
    }
    canvas->scale = canvas->letterbox_scale = scale;
    SDL_Rect fitted = canvas_rect(canvas, WHOLE_CANVAS);
    canvas->viewport =
        (SDL_Rect){(width - fitted.w) / 2, (height - fitted.h) / 2, fitted.w, fitted.h};
    canvas->screen = (Box){(float)-canvas->viewport.x / scale, (float)-canvas->viewport.y / scale,
                           (float)width / scale, (float)height / scale};
    canvas->drawn = canvas->viewport;
    canvas_reset_viewport(canvas);
}

Canvas *canvas_new(SDL_Renderer *renderer, Error *error)
{
    if (!renderer) {
        error_set(error, "cannot draw: %s", SDL_GetError());
        return NULL;
    }
    Canvas *canvas = NEW(Canvas);
    canvas->renderer = renderer;
    canvas->art = art_new();
    canvas->sprites = sprite_cache_new();
    canvas->fonts = fonts_open(error);
    if (!canvas->fonts) {
        canvas_free(canvas);
        return NULL;
    }
    fit_to_output(canvas);
    return canvas;
}

Canvas *canvas_new_offscreen(int width, int height, Error *error)
{
    SDL_Surface *surface =
        SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas = canvas_new(SDL_CreateSoftwareRenderer(surface), error);
    if (!canvas) {
        SDL_FreeSurface(surface);
        return NULL;
    }
    canvas->surface = surface;
    return canvas;
}

void canvas_free(Canvas *canvas)
{
    if (canvas) {
        fonts_close(canvas->fonts);
        art_free(canvas->art);
        sprite_cache_free(canvas->sprites);
        SDL_DestroyRenderer(canvas->renderer);
        SDL_FreeSurface(canvas->surface);
        free(canvas);
    }
}

void canvas_begin(Canvas *canvas)
{
    fit_to_output(canvas);
    sprite_cache_next_frame(canvas->sprites);
    SDL_SetRenderDrawColor(canvas->renderer, 0, 0, 0, 0xFF);
    SDL_RenderClear(canvas->renderer);
}

void canvas_present(Canvas *canvas)
{
    SDL_RenderPresent(canvas->renderer);
    // Or SDL would squeeze the fingers that come between frames into the letterbox.
    SDL_RenderSetViewport(canvas->renderer, NULL);
}

void canvas_forget_textures(Canvas *canvas)
{
    sprite_cache_clear(canvas->sprites);
    canvas->generation++;
}

SDL_Surface *canvas_capture(Canvas *canvas)
{
    SDL_Surface *shot = SDL_CreateRGBSurfaceWithFormat(0, canvas->drawn.w, canvas->drawn.h, 24,
                                                       SDL_PIXELFORMAT_RGB24);
    SDL_Rect viewport;
    SDL_RenderGetViewport(canvas->renderer, &viewport);
    SDL_RenderSetViewport(canvas->renderer, &canvas->drawn);
    if (shot && SDL_RenderReadPixels(canvas->renderer, NULL, SDL_PIXELFORMAT_RGB24, shot->pixels,
                                     shot->pitch) != 0) {
        SDL_FreeSurface(shot);
        shot = NULL;
    }
    SDL_RenderSetViewport(canvas->renderer, &viewport);
    return shot;
}

bool capture_save_png(SDL_Surface *shot, const char *path, Error *error)
{
    if (!shot) {
        return error_set(error, "%s: the picture could not be read back", path);
    }
    return IMG_SavePNG(shot, path) == 0 || error_set(error, "%s: %s", path, SDL_GetError());
}

bool canvas_save_png(Canvas *canvas, const char *path, Error *error)
{
    SDL_Surface *shot = canvas_capture(canvas);
    bool is_saved = capture_save_png(shot, path, error);
    SDL_FreeSurface(shot);
    return is_saved;
}

Box canvas_safe_area(const Canvas *canvas)
{
    Box screen = canvas->screen;
    Insets insets = canvas->insets;
    return (Box){screen.x + screen.w * insets.left, screen.y + screen.h * insets.top,
                 screen.w * (1 - insets.left - insets.right),
                 screen.h * (1 - insets.top - insets.bottom)};
}

static SDL_Rect output_rect(const Canvas *canvas, Box box)
{
    SDL_Rect rect = canvas_rect(canvas, box);
    return (SDL_Rect){rect.x + canvas->viewport.x, rect.y + canvas->viewport.y, rect.w, rect.h};
}

void canvas_set_viewport(Canvas *canvas, Box area, float zoom)
{
    canvas->scale = canvas->letterbox_scale;
    SDL_Rect rect = output_rect(canvas, area);
    SDL_Rect output = output_rect(canvas, canvas->screen);
    SDL_RenderSetViewport(canvas->renderer, &rect);
    SDL_UnionRect(&rect, &canvas->drawn, &rect);
    SDL_IntersectRect(&rect, &output, &canvas->drawn);
    canvas->scale *= zoom;
}

void canvas_reset_viewport(Canvas *canvas)
{
    canvas->scale = canvas->letterbox_scale;
    SDL_RenderSetViewport(canvas->renderer, &canvas->viewport);
}

static void hang_on(Canvas *canvas, Box area, Point anchor, float zoom)
{
    if (canvas->is_handheld) {
        Point size = {CANVAS_WIDTH * zoom, CANVAS_HEIGHT * zoom};
        Box place = {area.x + (area.w - size.x) * anchor.x, area.y + (area.h - size.y) * anchor.y,
                     size.x, size.y};
        canvas_set_viewport(canvas, place, zoom);
    }
}

void canvas_anchor(Canvas *canvas, Point anchor)
{
    hang_on(canvas, canvas_safe_area(canvas), anchor, HANDHELD_HUD_ZOOM);
}

void canvas_cover(Canvas *canvas)
{
    Box screen = canvas->screen;
    hang_on(canvas, screen, (Point){0.5F, 0.5F},
            fmaxf(screen.w / CANVAS_WIDTH, screen.h / CANVAS_HEIGHT));
}

int canvas_pixels(const Canvas *canvas, float length)
{
    return (int)floorf(length * canvas->scale + 0.5F);
}

SDL_Rect canvas_rect(const Canvas *canvas, Box box)
{
    int x = canvas_pixels(canvas, box.x);
    int y = canvas_pixels(canvas, box.y);
    return (SDL_Rect){x, y, canvas_pixels(canvas, box.x + box.w) - x,
                      canvas_pixels(canvas, box.y + box.h) - y};
}

void canvas_clip(Canvas *canvas, const Box *box)
{
    SDL_Rect rect = canvas_rect(canvas, box ? *box : WHOLE_CANVAS);
    SDL_RenderSetClipRect(canvas->renderer, box ? &rect : NULL);
}

void canvas_fill_pixels(Canvas *canvas, SDL_Rect rect, Colour colour)
{
    if (rect.w > 0 && rect.h > 0 && colour.a > 0) {
        SDL_SetRenderDrawBlendMode(canvas->renderer,
                                   colour.a == 0xFF ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
        SDL_SetRenderDrawColor(canvas->renderer, colour.r, colour.g, colour.b, colour.a);
        SDL_RenderFillRect(canvas->renderer, &rect);
    }
}

void canvas_fill(Canvas *canvas, Box box, Colour colour)
{
    canvas_fill_pixels(canvas, canvas_rect(canvas, box), colour);
}

void canvas_copy(Canvas *canvas, const Sprite *sprite, const SDL_Rect *part, SDL_Rect to,
                 Colour tint)
{
    SDL_Rect whole = {0, 0, sprite->width, sprite->height};
    if (sprite->texture && tint.a > 0 &&
        !raster_copy(canvas, sprite, part ? *part : whole, to, tint)) {
        sprite_prepare(sprite, tint, SDL_BLENDMODE_BLEND);
        SDL_RenderCopy(canvas->renderer, sprite->texture, part, &to);
    }
}

// Only a streaming one lends its pixels to `raster_copy`.
static SDL_Texture *texture_of(Canvas *canvas, const SDL_Surface *argb)
{
    int access =
        raster_is_software(canvas) ? SDL_TEXTUREACCESS_STREAMING : SDL_TEXTUREACCESS_STATIC;
    SDL_Texture *texture =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888, access, argb->w, argb->h);
    SDL_UpdateTexture(texture, NULL, argb->pixels, argb->pitch);
    SDL_SetTextureBlendMode(texture, SDL_BLENDMODE_BLEND);
    return texture;
}

Sprite canvas_upload(Canvas *canvas, SDL_Surface *surface)
{
    if (!surface) {
        return (Sprite){0};
    }
    // The software renderer has its fast paths only for this order of channels.
    SDL_Surface *argb = SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_ARGB8888, 0);
    Sprite sprite = {.texture = argb ? texture_of(canvas, argb) : NULL,
                     .width = surface->w,
                     .height = surface->h};
    SDL_SetTextureScaleMode(sprite.texture, SDL_ScaleModeLinear);
    SDL_FreeSurface(argb);
    SDL_FreeSurface(surface);
    return sprite;
}
