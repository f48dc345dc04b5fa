#include "common/level/sight.h"

#include <stdlib.h>

#include "common/defs/facing.h"

enum { LEE = 2 * TILE };

// The distance along one axis to the edge at which the line leaves its tile.
static int64_t to_edge(int from, int step)
{
    int inside = from & (TILE - 1);
    return step > 0 ? TILE - inside : inside;
}

bool line_is_clear(const Level *level, Vec from, Vec to, int blocks)
{
    Vec tile = tile_of(from);
    Vec last = tile_of(to);
    Vec step = {to.x > from.x ? 1 : -1, to.y > from.y ? 1 : -1};
    int64_t across = abs(to.x - from.x);
    int64_t down = abs(to.y - from.y);
    // Negative while the next vertical edge is nearer than the next horizontal one.
    int64_t lead = to_edge(from.x, step.x) * down - to_edge(from.y, step.y) * across;

    while (!level_blocks(level, tile, blocks)) {
        if (vec_equal(tile, last)) {
            return true;
        }
        if (tile.y == last.y || (tile.x != last.x && lead < 0)) {
            tile.x += step.x;
            lead += TILE * down;
        } else {
            tile.y += step.y;
            lead -= TILE * across;
        }
    }
    return false;
}

static int centre_on_axis(int at, int level_size, int view_size)
{
    if (level_size <= view_size) {
        return level_size / 2;
    }
    return clamp_int(at, view_size / 2, level_size - view_size / 2);
}

Vec sight_view_centre(const Level *level, Vec at)
{
    return (Vec){centre_on_axis(at.x, level->width * TILE, VIEW_WIDTH),
                 centre_on_axis(at.y, level->height * TILE, VIEW_HEIGHT)};
}

bool sight_is_sheltered(const Level *level, Vec at, int facing)
{
    return !sight_is_clear(level, at, vec_sub(at, vec_scale(facing_step(facing), LEE, 1)));
}
