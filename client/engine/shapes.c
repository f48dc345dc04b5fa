#include "client/engine/shapes.h"

#include <math.h>

#include "common/base/hash.h"

// A white ring, whose quarters are the corners. As thick as its radius, it is a disc.
static SDL_Surface *paint_ring(int radius, int thickness)
{
    SDL_Surface *ring =
        SDL_CreateRGBSurfaceWithFormat(0, 2 * radius, 2 * radius, 32, SDL_PIXELFORMAT_ARGB8888);
    for (int y = 0; ring && y < ring->h; y++) {
        uint32_t *row = (uint32_t *)ring->pixels + y * ring->pitch / 4;
        for (int x = 0; x < ring->w; x++) {
            float depth =
                (float)radius - hypotf((float)(x - radius) + 0.5F, (float)(y - radius) + 0.5F);
            float hole = thickness < radius ? clamp_unit(depth - (float)thickness + 0.5F) : 0;
            row[x] = (uint32_t)((clamp_unit(depth + 0.5F) - hole) * 0xFF) << 24 | 0xFFFFFF;
        }
    }
    return ring;
}

static void draw_corners(Canvas *canvas, SDL_Rect rect, int radius, int thickness, Colour colour)
{
    if (radius <= 0) {
        return;
    }
    uint64_t key = hash_int(hash_int(hash_text(HASH_START, "ring"), radius), thickness);
    const Sprite *ring = sprite_cache_find(canvas->sprites, key);
    if (!ring) {
        ring =
            sprite_cache_add(canvas->sprites, key,
                             canvas_upload(canvas, paint_ring(radius, thickness)), KEEP_WHILE_USED);
    }
    for (int corner = 0; corner < 4; corner++) {
        int right = corner % 2;
        int low = corner / 2;
        SDL_Rect part = {right * radius, low * radius, radius, radius};
        SDL_Rect to = {rect.x + right * (rect.w - radius), rect.y + low * (rect.h - radius), radius,
                       radius};
        canvas_copy(canvas, ring, &part, to, colour);
    }
}

static int corner_pixels(const Canvas *canvas, SDL_Rect rect, float radius)
{
    return min_int(canvas_pixels(canvas, radius), min_int(rect.w, rect.h) / 2);
}

static void draw_top_and_bottom(Canvas *canvas, SDL_Rect rect, int corner, int depth, Colour colour)
{
    SDL_Rect edge = {rect.x + corner, rect.y, rect.w - 2 * corner, depth};
    canvas_fill_pixels(canvas, edge, colour);
    edge.y += rect.h - depth;
    canvas_fill_pixels(canvas, edge, colour);
}

void shape_panel(Canvas *canvas, Box box, float radius, Colour colour)
{
    SDL_Rect rect = canvas_rect(canvas, box);
    int corner = corner_pixels(canvas, rect, radius);
    draw_corners(canvas, rect, corner, corner, colour);
    draw_top_and_bottom(canvas, rect, corner, corner, colour);
    canvas_fill_pixels(canvas, (SDL_Rect){rect.x, rect.y + corner, rect.w, rect.h - 2 * corner},
                       colour);
}

void shape_outline(Canvas *canvas, Box box, float radius, float thickness, Colour colour)
{
    SDL_Rect rect = canvas_rect(canvas, box);
    int line = max_int(1, canvas_pixels(canvas, thickness));
    int corner = max_int(corner_pixels(canvas, rect, radius), line);
    draw_corners(canvas, rect, corner, line, colour);
    draw_top_and_bottom(canvas, rect, corner, line, colour);
    SDL_Rect side = {rect.x, rect.y + corner, line, rect.h - 2 * corner};
    canvas_fill_pixels(canvas, side, colour);
    side.x += rect.w - line;
    canvas_fill_pixels(canvas, side, colour);
}

void shape_disc(Canvas *canvas, Point centre, float radius, Colour colour)
{
    int pixels = max_int(1, canvas_pixels(canvas, radius));
    SDL_Rect rect = {canvas_pixels(canvas, centre.x) - pixels,
                     canvas_pixels(canvas, centre.y) - pixels, 2 * pixels, 2 * pixels};
    draw_corners(canvas, rect, pixels, pixels, colour);
}
