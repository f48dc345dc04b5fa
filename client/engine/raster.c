#include "client/engine/raster.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

enum { WHOLE = 256, RUN = 16 }; // Weights add up to the first. Bytes go in runs of the second.

typedef struct {
    uint32_t *pixels; // At the corner of the viewport.
    int stride;
    SDL_Rect clip; // From there.
} Target;

bool raster_is_software(const Canvas *canvas)
{
    SDL_RendererInfo info;
    return SDL_GetRendererInfo(canvas->renderer, &info) == 0 && info.flags & SDL_RENDERER_SOFTWARE;
}

static bool open_target(Canvas *canvas, Target *target)
{
    SDL_Renderer *renderer = canvas->renderer;
    if (!raster_is_software(canvas) || SDL_GetRenderTarget(renderer)) {
        return false;
    }
    SDL_RenderFlush(renderer);
    SDL_Surface *surface =
        canvas->surface ? canvas->surface : SDL_GetWindowSurface(SDL_RenderGetWindow(renderer));
    if (!surface || surface->format->format != SDL_PIXELFORMAT_RGB888) {
        return false;
    }
    SDL_Rect viewport;
    SDL_RenderGetViewport(renderer, &viewport);
    SDL_Rect clip = {0, 0, viewport.w, viewport.h};
    if (SDL_RenderIsClipEnabled(renderer)) {
        SDL_Rect wanted;
        SDL_RenderGetClipRect(renderer, &wanted);
        SDL_IntersectRect(&wanted, &clip, &clip);
    }
    target->stride = surface->pitch / 4;
    target->pixels = (uint32_t *)surface->pixels + viewport.y * target->stride + viewport.x;
    SDL_Rect output = {-viewport.x, -viewport.y, surface->w, surface->h};
    if (!SDL_IntersectRect(&output, &clip, &target->clip)) {
        target->clip = (SDL_Rect){0};
    }
    return true;
}

static uint32_t blend(uint32_t from, uint32_t to, uint32_t weight)
{
    uint32_t outer = (from & 0xFF00FF) * (WHOLE - weight) + (to & 0xFF00FF) * weight;
    uint32_t inner = (from & 0x00FF00) * (WHOLE - weight) + (to & 0x00FF00) * weight;
    return (outer >> 8 & 0xFF00FF) | (inner >> 8 & 0x00FF00);
}

// The first pixel whose middle is not before `edge`, so that neighbours share none.
static inline int pixel_from(float edge, int first, int count)
{
    float before_end = (float)(first + count) + 0.5F - edge;
    return first + count - (int)SDL_clamp(before_end, 0, (float)count);
}

// How far across an edge goes for each step down.
static float lean_of(Point top, Point bottom)
{
    return bottom.y > top.y ? (bottom.x - top.x) / (bottom.y - top.y) : 0;
}

// The weights are in 65536ths.
static void fill_span(uint32_t *pixel, int count, uint32_t colour, int32_t weight, int32_t step)
{
    for (uint32_t *end = pixel + count; pixel < end; pixel++, weight += step) {
        *pixel = blend(*pixel, colour, (uint32_t)max_int(weight, 0) >> 16);
    }
}

static void put_upper_first(SDL_Vertex *a, SDL_Vertex *b)
{
    if (b->position.y < a->position.y) {
        SDL_Vertex upper = *b;
        *b = *a;
        *a = upper;
    }
}

static void fill_triangle(const Target *target, SDL_Vertex a, SDL_Vertex b, SDL_Vertex c)
{
    put_upper_first(&a, &b);
    put_upper_first(&b, &c);
    put_upper_first(&a, &b);
    Point top = a.position;
    Point ab = {b.position.x - top.x, b.position.y - top.y};
    Point ac = {c.position.x - top.x, c.position.y - top.y};
    float area = ab.x * ac.y - ac.x * ab.y;
    if (!(fabsf(area) > 0.001F)) {
        return;
    }
    float to_b = (float)(b.color.a - a.color.a);
    float to_c = (float)(c.color.a - a.color.a);
    Point slope = {(to_b * ac.y - to_c * ab.y) / area, (to_c * ab.x - to_b * ac.x) / area};
    uint32_t colour = (uint32_t)(a.color.r << 16 | a.color.g << 8 | a.color.b);

    int32_t step = (int32_t)(SDL_clamp(slope.x, -WHOLE, WHOLE) * 0x10100);
    float long_lean = lean_of(top, c.position);
    float upper_lean = lean_of(top, b.position);
    float lower_lean = lean_of(b.position, c.position);

    SDL_Rect clip = target->clip;
    int last_y = pixel_from(c.position.y, clip.y, clip.h);
    for (int y = pixel_from(top.y, clip.y, clip.h); y < last_y; y++) {
        float middle = (float)y + 0.5F;
        float one = top.x + long_lean * (middle - top.y);
        float other = middle < b.position.y ? top.x + upper_lean * (middle - top.y)
                                            : b.position.x + lower_lean * (middle - b.position.y);
        int x = pixel_from(area > 0 ? one : other, clip.x, clip.w);
        int count = pixel_from(area > 0 ? other : one, clip.x, clip.w) - x;
        if (count > 0) {
            float alpha =
                (float)a.color.a + slope.x * ((float)x + 0.5F - top.x) + slope.y * (middle - top.y);
            fill_span(target->pixels + y * target->stride + x, count, colour,
                      (int32_t)(SDL_clamp(alpha, 0, 0xFF) * 0x10100) + 0x8000, step);
        }
    }
}

void raster_triangles(Canvas *canvas, const SDL_Vertex *vertices, int vertex_count,
                      const int *indices, int index_count)
{
    Target target;
    if (!open_target(canvas, &target)) {
        SDL_SetRenderDrawBlendMode(canvas->renderer, SDL_BLENDMODE_BLEND);
        SDL_RenderGeometry(canvas->renderer, NULL, vertices, vertex_count, indices, index_count);
        return;
    }
    for (const int *corner = indices; corner < indices + index_count; corner += 3) {
        fill_triangle(&target, vertices[corner[0]], vertices[corner[1]], vertices[corner[2]]);
    }
}

// Four pixels, whole or as lanes that each hold one channel.
typedef uint32_t Pixels __attribute__((vector_size(16)));
typedef uint16_t Lanes __attribute__((vector_size(16)));

enum { PIXELS_AT_ONCE = sizeof(Pixels) / sizeof(uint32_t) };

// Each channel is in 256ths: red and blue, then alpha and green.
typedef struct {
    Lanes outer, inner;
} Tint;

static inline void blend_tinted(uint32_t *out, const uint32_t *in, Tint tint, size_t count)
{
    Pixels from = {0};
    Pixels to = {0};
    memcpy(&from, out, count * sizeof *out);
    memcpy(&to, in, count * sizeof *in);
    Lanes outer = (Lanes)(to & 0xFF00FF) * tint.outer >> 8;
    Lanes inner = (Lanes)(to >> 8 & 0xFF00FF) * tint.inner >> 8;
    Pixels alpha = (Pixels)inner >> 16;
    Lanes weight = (Lanes)(alpha | alpha << 16);
    weight += weight >> 7;
    outer = (outer * weight + (Lanes)(from & 0xFF00FF) * (WHOLE - weight)) >> 8;
    inner = (inner * weight + (Lanes)(from >> 8 & 0xFF) * (WHOLE - weight)) >> 8;
    from = (Pixels)outer | ((Pixels)inner & 0xFF) << 8;
    memcpy(out, &from, count * sizeof *out);
}

static Lanes lanes_of(uint32_t high, uint32_t low)
{
    return (Lanes)((Pixels){0} + ((high + 1) << 16 | (low + 1)));
}

// A streaming texture is a plain surface to the software renderer, and locking it lends that.
bool raster_copy(Canvas *canvas, const Sprite *sprite, SDL_Rect part, SDL_Rect to, Colour colour)
{
    Target target;
    SDL_Rect area;
    void *pixels = NULL;
    int pitch = 0;
    if (part.w != to.w || part.h != to.h || part.x < 0 || part.y < 0 ||
        part.x + part.w > sprite->width || part.y + part.h > sprite->height ||
        !open_target(canvas, &target)) {
        return false;
    }
    if (!SDL_IntersectRect(&to, &target.clip, &area)) {
        return true;
    }
    if (SDL_LockTexture(sprite->texture, NULL, &pixels, &pitch) != 0) {
        return false;
    }
    Tint tint = {lanes_of(colour.r, colour.b), lanes_of(colour.a, colour.g)};
    for (int y = area.y; y < area.y + area.h; y++) {
        uint32_t *out = target.pixels + y * target.stride + area.x;
        const uint32_t *in =
            (uint32_t *)pixels + (part.y + y - to.y) * (pitch / 4) + part.x + area.x - to.x;
        int x = 0;
        for (; x + PIXELS_AT_ONCE <= area.w; x += PIXELS_AT_ONCE) {
            blend_tinted(out + x, in + x, tint, PIXELS_AT_ONCE);
        }
        for (; x < area.w; x++) {
            blend_tinted(out + x, in + x, tint, 1);
        }
    }
    SDL_UnlockTexture(sprite->texture);
    return true;
}

// Two neighbours in the bitmap, and the second one's share.
typedef struct {
    int first, second;
    uint32_t weight;
} Sample;

static Sample sample_at(int pixel, int pixels, int cells)
{
    int place = (int)((int64_t)(2 * pixel + 1) * cells * WHOLE / (2 * (int64_t)pixels)) - WHOLE / 2;
    place = clamp_int(place, 0, (cells - 1) * WHOLE);
    return (Sample){place / WHOLE, min_int(place / WHOLE + 1, cells - 1), (uint32_t)place % WHOLE};
}

static void stretch_row(uint32_t *row, const uint32_t *cells, const Sample *samples, int width)
{
    for (int x = 0; x < width; x++) {
        uint32_t first = cells[samples[x].first];
        uint32_t second = cells[samples[x].second];
        row[x] = first == second ? first : blend(first, second, samples[x].weight);
    }
}

// Of a fixed `count`, compilers make vector code.
static inline void multiply_bytes(uint8_t *restrict out, const uint8_t *restrict upper,
                                  const uint8_t *restrict lower, uint16_t weight, int count)
{
    for (int i = 0; i < count; i++) {
        uint16_t light = (uint16_t)(upper[i] * (uint16_t)(WHOLE - weight) + lower[i] * weight) >> 8;
        out[i] = (uint8_t)((uint16_t)(out[i] * (uint16_t)(light + 1)) >> 8);
    }
}

static void multiply_row(uint8_t *out, const uint8_t *upper, const uint8_t *lower, uint16_t weight,
                         int size)
{
    int done = 0;
    for (; done + RUN <= size; done += RUN) {
        multiply_bytes(out + done, upper + done, lower + done, weight, RUN);
    }
    multiply_bytes(out + done, upper + done, lower + done, weight, size - done);
}

bool raster_multiply(Canvas *canvas, Bitmap bitmap, SDL_Rect to)
{
    Target target;
    SDL_Rect area;
    if (!open_target(canvas, &target)) {
        return false;
    }
    if (!SDL_IntersectRect(&to, &target.clip, &area)) {
        return true;
    }
    Sample *samples = NEW_ARRAY(Sample, area.w);
    for (int x = 0; x < area.w; x++) {
        samples[x] = sample_at(area.x + x - to.x, to.w, bitmap.width);
    }
    // The bitmap's even rows are stretched into one half, and its odd rows into the other.
    uint32_t *rows = NEW_ARRAY(uint32_t, 2 * area.w);
    for (int y = area.y, next = 0; y < area.y + area.h; y++) {
        Sample down = sample_at(y - to.y, to.h, bitmap.height);
        for (next = max_int(next, down.first); next <= down.second; next++) {
            stretch_row(rows + next % 2 * area.w, bitmap.pixels + next * bitmap.stride, samples,
                        area.w);
        }
        multiply_row((uint8_t *)(target.pixels + y * target.stride + area.x),
                     (uint8_t *)(rows + down.first % 2 * area.w),
                     (uint8_t *)(rows + down.second % 2 * area.w), (uint16_t)down.weight,
                     4 * area.w);
    }
    free(rows);
    free(samples);
    return true;
}
