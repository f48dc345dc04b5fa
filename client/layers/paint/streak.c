#include "client/layers/paint/streak.h"

#include "client/engine/raster.h"
#include "client/engine/tween.h"

// Across it: clear, solid, solid, clear.
enum { ACROSS = 4 };

void streak_draw(Canvas *canvas, Point from, Point to, float width, Colour colour)
{
    static const float DEPTHS[ACROSS] = {-0.5F, -0.25F, 0.25F, 0.5F};
    static const int INDICES[] = {0, 1, 4, 1, 4, 5, 1, 2, 5, 2, 5, 6, 2, 3, 6, 3, 6, 7};
    float sideways = atan2f(to.y - from.y, to.x - from.x) + FULL_TURN / 4;
    SDL_Vertex vertices[2 * ACROSS];
    for (int i = 0; i < COUNT_OF(vertices); i++) {
        int place = i % ACROSS;
        Point at =
            point_add(i < ACROSS ? from : to, point_towards(sideways, width * DEPTHS[place]));
        vertices[i] = (SDL_Vertex){.position = {at.x * canvas->scale, at.y * canvas->scale},
                                   .color = colour_fade(colour, place == 1 || place == 2)};
    }
    raster_triangles(canvas, vertices, COUNT_OF(vertices), INDICES, COUNT_OF(INDICES));
}
