#include "common/level/ray.h"

enum { STEP = TILE / 8 };

Vec ray_end(const Level *level, Vec from, int angle, int length)
{
    Vec end = from;
    for (int along = STEP; along <= length; along += STEP) {
        Vec next = vec_add(from, vec_from_angle(angle, along));
        if (level_is_wall(level, tile_of(next)) ||
            level_blocks(level, tile_of(next), BLOCKS_SIGHT)) {
            break;
        }
        end = next;
    }
    return end;
}
