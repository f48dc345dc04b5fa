#include "common/view/ray.h"

#include "common/defs/hazard_kind.h"

enum { STEP = TILE / 4 };

Vec ray_offset(Vec from, int angle, Vec point)
{
    Vec gap = vec_sub(point, from);
    return (Vec){(int)(vec_dot(gap, vec_from_angle(angle, TILE)) / TILE),
                 (int)(vec_dot(gap, vec_from_angle(angle + ANGLE_STEPS / 4, TILE)) / TILE)};
}

int ray_length(const Level *level, Vec from, int angle)
{
    int length = 0;
    while (
        length < RAY_LENGTH_MAX &&
        !level_blocks(level, tile_of(vec_add(from, vec_from_angle(angle, length))), BLOCKS_SIGHT)) {
        length += STEP;
    }
    return length;
}
