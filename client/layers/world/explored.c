#include "client/layers/world/explored.h"

#include "client/layers/world/light.h"

#define FADE_SECONDS 0.4F

enum { KNOWN = 255 };

void explored_update(Scene *scene, const SceneInput *input)
{
    Explored *explored = &scene->round.explored;
    int step = scene->round.time > 0 ? (int)ceilf(KNOWN * scene->seconds / FADE_SECONDS) : KNOWN;
    for (Vec tile = {0}; step > 0 && tile.y < scene->level.height; tile.y++) {
        for (tile.x = 0; tile.x < scene->level.width; tile.x++) {
            uint8_t *known = &explored->tiles[tile.y][tile.x];
            if (*known < KNOWN && view_is_explored(input->view, tile)) {
                explored->count += *known == 0;
                *known = (uint8_t)min_int(*known + step, KNOWN);
            } else if (*known > 0 && input->view->status.omen &&
                       !view_is_explored(input->view, tile)) {
                // An omen can make the team forget.
                *known = (uint8_t)max_int(*known - step, 0);
                explored->count -= *known == 0;
            }
        }
    }
}

float explored_share(const Scene *scene, Vec tile)
{
    if (!light_has_dark(scene)) {
        return 1;
    }
    bool is_inside = level_contains(&scene->level, tile);
    return is_inside ? (float)scene->round.explored.tiles[tile.y][tile.x] / KNOWN : 0;
}
