#include "client/layers/paint/ring.h"

#include "client/engine/raster.h"
#include "client/engine/shapes.h"
#include "client/engine/tween.h"

// Each spoke crosses the ring: clear, solid, solid, clear.
enum { SEGMENTS_MAX = 64, SPOKE_VERTICES = 4 };

static void place_spoke(SDL_Vertex *spoke, const Ring *ring, float radians, float scale)
{
    const float half = ring->thickness / 2;
    const float solid = (half - 0.5F) * (1 - ring->softness);
    const float depths[SPOKE_VERTICES] = {-half - 1, -solid, solid, half + 1};
    Point out = point_towards(radians, 1);
    for (int i = 0; i < SPOKE_VERTICES; i++) {
        Point at = point_moved(ring->centre, out.x * (ring->radius + depths[i]),
                               out.y * (ring->radius * (1 - ring->flattening) + depths[i]));
        bool is_solid = i == 1 || i == 2;
        spoke[i] = (SDL_Vertex){.position = {at.x * scale, at.y * scale},
                                .color = colour_fade(ring->colour, is_solid)};
    }
}

void ring_draw(Canvas *canvas, Ring ring)
{
    float share = clamp_unit(1 - ring.gap);
    if (share <= 0 || ring.colour.a == 0) {
        return;
    }
    int segments = clamp_int((int)((16 + ring.radius / 3) * share), 1, SEGMENTS_MAX);
    SDL_Vertex vertices[(SEGMENTS_MAX + 1) * SPOKE_VERTICES];
    int indices[SEGMENTS_MAX * (SPOKE_VERTICES - 1) * 6];
    int index_count = 0;
    for (int spoke = 0; spoke <= segments; spoke++) {
        float turns = share * (float)spoke / (float)segments - 0.25F;
        place_spoke(&vertices[spoke * SPOKE_VERTICES], &ring, turns * FULL_TURN, canvas->scale);
        for (int band = 0; spoke < segments && band < SPOKE_VERTICES - 1; band++) {
            static const int QUAD[] = {0, 1, SPOKE_VERTICES, 1, SPOKE_VERTICES, SPOKE_VERTICES + 1};
            for (int i = 0; i < COUNT_OF(QUAD); i++) {
                indices[index_count++] = spoke * SPOKE_VERTICES + band + QUAD[i];
            }
        }
    }
    raster_triangles(canvas, vertices, (segments + 1) * SPOKE_VERTICES, indices, index_count);
}

void ring_draw_gauge(Canvas *canvas, Ring ring)
{
    Ring track = ring;
    track.gap = 0;
    track.thickness += 3;
    track.colour = (Colour){0x12, 0x10, 0x2B, (uint8_t)(ring.colour.a * 3 / 4)};
    ring_draw(canvas, track);
    ring_draw(canvas, ring);
}

void pips_draw(Canvas *canvas, Point centre, int count, float gap, float opacity)
{
    for (int i = 0; i < count; i++) {
        Point at = {centre.x + gap * ((float)i - (float)(count - 1) / 2), centre.y};
        shape_disc(canvas, at, gap * 0.45F, colour_fade(RGB(0x12102B), opacity));
        shape_disc(canvas, at, gap * 0.3F, colour_fade(RGB(0xCFE0FF), opacity));
    }
}
