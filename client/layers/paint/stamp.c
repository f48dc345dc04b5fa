#include "client/layers/paint/stamp.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "client/engine/image.h"
#include "client/engine/tween.h"
#include "common/base/hash.h"

enum { WRAPPER_SIZE = 512 }; // Room for the tags around the parts.
enum { DIRECTION_STEP = ANGLE_STEPS / STAMP_DIRECTIONS, HEX_COLOUR_LENGTH = 7, REACH_MAX = 2048 };

// The colours that `paint` replaces, and how each differs from it.
static const struct {
    const char *hex;
    uint32_t towards;
    float share;
} REDS[] = {{"#e0505a", 0, 0}, {"#a83350", 0x2A1850, 0.36F}, {"#f58a80", 0xFFFFFF, 0.45F}};

// As in SVG's matrix(a b c d 0 0), from the art's units to pixels.
typedef struct {
    float a, b, c, d;
} Matrix;

int stamp_direction(int angle)
{
    return angle_wrap(angle + DIRECTION_STEP / 2) / DIRECTION_STEP * DIRECTION_STEP;
}

static Matrix matrix_of(const Stamp *stamp, float scale)
{
    float size = scale * (float)(100 + stamp->growth) / 100;
    float wide = size * (float)(100 + stamp->squash) / (stamp->is_mirrored ? -100.0F : 100.0F);
    float high = size * (float)(100 - stamp->squash) / 100;
    Point along = point_towards(radians_of(stamp->turn), 1);
    return (Matrix){along.x * wide, along.y * wide, -along.y * high, along.x * high};
}

Point stamp_offset(const Stamp *stamp, Point point)
{
    Matrix matrix = matrix_of(stamp, 1);
    return (Point){matrix.a * point.x + matrix.c * point.y,
                   matrix.b * point.x + matrix.d * point.y};
}

// Grows `bounds` to hold the picture's view box.
static void enclose(SDL_Rect *bounds, const char *svg, Matrix matrix)
{
    static const char ATTRIBUTE[] = "viewBox=\"";
    char *cursor = strstr(svg, ATTRIBUTE);
    if (!cursor) {
        return;
    }
    cursor += strlen(ATTRIBUTE);
    float box[4];
    for (int i = 0; i < COUNT_OF(box); i++) {
        box[i] = (float)clamp_int((int)strtol(cursor, &cursor, 10), -REACH_MAX, REACH_MAX);
    }
    for (int corner = 0; corner < 4; corner++) {
        float x = box[0] + (corner & 1 ? box[2] : 0);
        float y = box[1] + (corner & 2 ? box[3] : 0);
        SDL_Rect pixel = {(int)floorf(matrix.a * x + matrix.c * y),
                          (int)floorf(matrix.b * x + matrix.d * y), 1, 1};
        SDL_UnionRect(bounds, &pixel, bounds);
    }
}

// Returns how many bytes it wrote.
static size_t write_inside(char *out, const char *svg)
{
    const char *root = strstr(svg, "<svg");
    const char *start = root ? strchr(root, '>') : NULL;
    const char *end = start ? strstr(start, "</svg>") : NULL;
    if (!end) {
        return 0;
    }
    memcpy(out, start + 1, end - start - 1);
    return end - start - 1;
}

static void repaint(char *svg, uint32_t paint)
{
    for (int i = 0; i < COUNT_OF(REDS); i++) {
        ShortText hex = short_text("#%06x", hex_mix(paint, REDS[i].towards, REDS[i].share));
        for (char *at = svg; (at = strstr(at, REDS[i].hex)); at += HEX_COLOUR_LENGTH) {
            memcpy(at, hex.text, HEX_COLOUR_LENGTH);
        }
    }
}

// A rotation about the grey axis, which leaves greys as they are.
static uint32_t hue_turned(uint32_t hex, int degrees)
{
    Point turn = point_towards((float)degrees * FULL_TURN / 360, 1);
    const float channels[] = {(float)(hex >> 16), (float)(hex >> 8 & 0xFF), (float)(hex & 0xFF)};
    float grey = (channels[0] + channels[1] + channels[2]) / 3;
    uint32_t turned = 0;
    for (int i = 0; i < COUNT_OF(channels); i++) {
        float across = (channels[(i + 2) % 3] - channels[(i + 1) % 3]) / sqrtf(3);
        turned = turned << 8 |
                 (uint32_t)clamp_int((int)(grey + (channels[i] - grey) * turn.x + across * turn.y),
                                     0, 0xFF);
    }
    return turned;
}

static void turn_hues(char *svg, int degrees)
{
    for (char *at = svg; (at = strchr(at, '#')); at++) {
        char *end = NULL;
        uint32_t hex = (uint32_t)strtoul(at + 1, &end, 16);
        if (end == at + HEX_COLOUR_LENGTH && *end == '"') {
            memcpy(at, short_text("#%06x", hue_turned(hex, degrees)).text, HEX_COLOUR_LENGTH);
        }
    }
}

// `bounds` is where the surface lies, from the pivot.
static SDL_Surface *rasterise(Canvas *canvas, const Stamp *stamp, SDL_Rect *bounds)
{
    Matrix matrix = matrix_of(stamp, canvas->scale);
    const char *sources[STAMP_PARTS_MAX];
    size_t size = WRAPPER_SIZE;
    for (int i = 0; i < STAMP_PARTS_MAX; i++) {
        sources[i] = stamp->parts[i] ? image_source(canvas, stamp->parts[i]) : "";
        enclose(bounds, sources[i], matrix);
        size += strlen(sources[i]);
    }
    if (SDL_RectEmpty(bounds)) {
        return NULL;
    }
    char *svg = NEW_ARRAY(char, size);
    size_t used = snprintf(
        svg, size, "<svg width=\"%d\" height=\"%d\"><g transform=\"matrix(%f %f %f %f %d %d)\">",
        bounds->w, bounds->h, matrix.a, matrix.b, matrix.c, matrix.d, -bounds->x, -bounds->y);
    for (int i = 0; i < STAMP_PARTS_MAX; i++) {
        used += write_inside(svg + used, sources[i]);
    }
    snprintf(svg + used, size - used, "</g></svg>");
    if (stamp->paint) {
        repaint(svg, stamp->paint);
    }
    if (stamp->hue) {
        turn_hues(svg, stamp->hue);
    }
    SDL_Surface *surface = image_rasterise(svg, bounds->w);
    free(svg);
    return surface;
}

// The part of the surface that is not clear. On the way, `added` is put into each of its pixels.
static SDL_Rect find_ink(SDL_Surface *surface, uint32_t added)
{
    SDL_Point low = {surface->w, surface->h};
    SDL_Point high = {0, 0};
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = (uint32_t *)surface->pixels + y * surface->pitch / 4;
        for (int x = 0; x < surface->w; x++) {
            if (row[x] >> 24) {
                row[x] |= added;
                low = (SDL_Point){min_int(low.x, x), min_int(low.y, y)};
                high = (SDL_Point){max_int(high.x, x + 1), y + 1};
            }
        }
    }
    return (SDL_Rect){low.x, low.y, max_int(high.x - low.x, 0), max_int(high.y - low.y, 0)};
}

static Sprite bake(Canvas *canvas, const Stamp *stamp)
{
    SDL_Rect bounds = {0};
    SDL_Surface *whole = rasterise(canvas, stamp, &bounds);
    if (!whole) {
        return (Sprite){0};
    }
    SDL_Rect ink = find_ink(whole, stamp->is_flashing ? 0xFFFFFF : 0);
    SDL_Surface *cropped =
        SDL_CreateRGBSurfaceWithFormat(0, ink.w, ink.h, 32, whole->format->format);
    SDL_SetSurfaceBlendMode(whole, SDL_BLENDMODE_NONE);
    SDL_BlitSurface(whole, &ink, cropped, NULL);
    SDL_FreeSurface(whole);
    Sprite sprite = canvas_upload(canvas, cropped);
    sprite.offset = (SDL_Point){bounds.x + ink.x, bounds.y + ink.y};
    return sprite;
}

static uint64_t key_of(const Stamp *stamp)
{
    uint64_t key = hash_int(HASH_START, (int64_t)stamp->paint << 16 | angle_wrap(stamp->turn) << 2 |
                                            stamp->is_mirrored << 1 | stamp->is_flashing);
    key = hash_int(key, (stamp->hue * 1024 + stamp->growth) * 1024 + stamp->squash);
    for (int i = 0; i < STAMP_PARTS_MAX; i++) {
        key = hash_text(key, stamp->parts[i] ? stamp->parts[i] : "");
    }
    return key;
}

void stamp_draw(Canvas *canvas, Stamp stamp, Point at, float opacity)
{
    if (opacity <= 0) {
        return;
    }
    uint64_t key = hash_int(key_of(&stamp), canvas_pixels(canvas, CANVAS_WIDTH));
    const Sprite *sprite = sprite_cache_find(canvas->sprites, key);
    if (!sprite) {
        sprite = sprite_cache_add(canvas->sprites, key, bake(canvas, &stamp),
                                  stamp.is_kept ? KEEP_ALWAYS : KEEP_WHILE_USED);
    }
    SDL_Rect to = {canvas_pixels(canvas, at.x) + sprite->offset.x,
                   canvas_pixels(canvas, at.y) + sprite->offset.y, sprite->width, sprite->height};
    canvas_copy(canvas, sprite, NULL, to, colour_fade(WHITE, opacity));
}
