#include "client/engine/image.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"

enum { PIXELS_MAX = 8192 };

// The `width` of the first element that has one, which is the <svg>.
static float own_width(const char *svg)
{
    static const char ATTRIBUTE[] = " width=\"";
    const char *found = strstr(svg, ATTRIBUTE);
    return found ? strtof(found + strlen(ATTRIBUTE), NULL) : 0;
}

const char *image_source(Canvas *canvas, const char *name)
{
    return art_source(canvas->art, name, &canvas->problem);
}

SDL_Surface *image_rasterise(const char *svg, int pixels)
{
    SDL_RWops *stream = SDL_RWFromConstMem(svg, (int)strlen(svg));
    if (!stream) {
        return NULL;
    }
    SDL_Surface *drawn = IMG_LoadSizedSVG_RW(stream, clamp_int(pixels, 1, PIXELS_MAX), 0);
    SDL_Surface *argb = drawn ? SDL_ConvertSurfaceFormat(drawn, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(drawn);
    SDL_RWclose(stream);
    return argb;
}

const Sprite *image_get(Canvas *canvas, const char *name, float width)
{
    uint64_t key = hash_int(hash_text(HASH_START, name), canvas_pixels(canvas, width));
    const Sprite *known = sprite_cache_find(canvas->sprites, key);
    if (known) {
        return known;
    }
    const char *svg = image_source(canvas, name);
    int pixels = canvas_pixels(canvas, width == OWN_WIDTH ? own_width(svg) : width);
    return sprite_cache_add(canvas->sprites, key,
                            canvas_upload(canvas, image_rasterise(svg, pixels)), KEEP_ALWAYS);
}

void sprite_draw(Canvas *canvas, const Sprite *sprite, Point centre, Colour tint, Pose pose)
{
    int width = (int)((float)sprite->width * (1 + pose.stretch.x) + 0.5F);
    int height = (int)((float)sprite->height * (1 + pose.stretch.y) + 0.5F);
    if (!sprite->texture || tint.a == 0 || width <= 0 || height <= 0) {
        return;
    }
    SDL_Rect to = {canvas_pixels(canvas, centre.x) - width / 2,
                   canvas_pixels(canvas, centre.y) - height / 2, width, height};
    sprite_prepare(sprite, tint, pose.is_additive ? SDL_BLENDMODE_ADD : SDL_BLENDMODE_BLEND);
    SDL_RenderCopyEx(canvas->renderer, sprite->texture, NULL, &to, 0, NULL,
                     pose.is_mirrored ? SDL_FLIP_HORIZONTAL : SDL_FLIP_NONE);
}

void image_draw(Canvas *canvas, const char *name, Point centre, float width, Colour tint)
{
    sprite_draw(canvas, image_get(canvas, name, width), centre, tint, (Pose){0});
}
