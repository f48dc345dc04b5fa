#include "client/layers/world/explored.h"

#include "client/layers/world/light.h"

#define FADE_SECONDS 0.4F

enum { KNOWN = 255 };

static void reveal(Explored *explored, const Level *level, Vec tile, int step)
{
    if (level_contains(level, tile) && explored->tiles[tile.y][tile.x] < KNOWN) {
        uint8_t *known = &explored->tiles[tile.y][tile.x];
        explored->count += *known == 0;
        *known = (uint8_t)min_int(*known + step, KNOWN);
    }
}

// Light on a floor shows the walls around it.
static void reveal_with_walls(Explored *explored, const Level *level, Vec tile, int step)
{
    for (int i = 0; i < 9; i++) {
        Vec near = {tile.x + i % 3 - 1, tile.y + i / 3 - 1};
        if (vec_equal(near, tile) || level_is_wall(level, near)) {
            reveal(explored, level, near, step);
        }
    }
}

void explored_update(Scene *scene, const SceneInput *input)
{
    (void)input;
    int step = scene->round.time > 0 ? (int)(KNOWN * scene->seconds / FADE_SECONDS) : KNOWN;
    for (int y = 0; step > 0 && y < LIGHT_ROWS / CELLS_PER_TILE; y++) {
        for (int x = 0; x < LIGHT_COLUMNS / CELLS_PER_TILE; x++) {
            Vec tile = vec_add(scene->round.lighting.first_tile, (Vec){x, y});
            if (!level_is_wall(&scene->level, tile) &&
                light_visibility(scene, tile_centre(tile)) > 0.5F) {
                reveal_with_walls(&scene->round.explored, &scene->level, tile, step);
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
