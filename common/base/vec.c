#include "common/base/vec.h"

#include <stdlib.h>

enum { QUARTER = ANGLE_STEPS / 4, SINE_ONE = 16384 };

const Vec NEIGHBOUR_STEPS[4] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

// A table rather than libm, whose last digits differ between systems.
static const int16_t QUARTER_SINE[QUARTER + 1] = {
    0,     402,   804,   1205,  1606,  2006,  2404,  2801,  3196,  3590,  3981,  4370,  4756,
    5139,  5520,  5897,  6270,  6639,  7005,  7366,  7723,  8076,  8423,  8765,  9102,  9434,
    9760,  10080, 10394, 10702, 11003, 11297, 11585, 11866, 12140, 12406, 12665, 12916, 13160,
    13395, 13623, 13842, 14053, 14256, 14449, 14635, 14811, 14978, 15137, 15286, 15426, 15557,
    15679, 15791, 15893, 15986, 16069, 16143, 16207, 16261, 16305, 16340, 16364, 16379, 16384};

static int sine(int angle)
{
    int in_half = angle & (2 * QUARTER - 1);
    int size = QUARTER_SINE[in_half <= QUARTER ? in_half : 2 * QUARTER - in_half];
    return angle_wrap(angle) < 2 * QUARTER ? size : -size;
}

static int32_t divide_rounded(int64_t value, int64_t by)
{
    return (int32_t)((value + (value < 0 ? -by : by) / 2) / by);
}

int vec_length(Vec v)
{
    // Newton's method, falling from an overestimate.
    int64_t square = vec_dot(v, v);
    int64_t root = (int64_t)max_int(abs(v.x), abs(v.y)) + (min_int(abs(v.x), abs(v.y)) + 1) / 2;
    while (root * root > square) {
        root = (root + square / root) / 2;
    }
    return (int)root;
}

Vec vec_resize(Vec v, int length)
{
    // Short vectors are enlarged first, or the whole-number root would distort them.
    Vec large = abs(v.x) + abs(v.y) < TILE ? vec_scale(v, TILE, 1) : v;
    int present = vec_length(large);
    if (present == 0) {
        return v;
    }
    return (Vec){divide_rounded((int64_t)large.x * length, present),
                 divide_rounded((int64_t)large.y * length, present)};
}

Vec vec_from_angle(int angle, int length)
{
    return (Vec){divide_rounded((int64_t)sine(angle + QUARTER) * length, SINE_ONE),
                 divide_rounded((int64_t)sine(angle) * length, SINE_ONE)};
}

int vec_angle(Vec v)
{
    // Within the first quadrant, find the first step whose far edge lies past the vector.
    int64_t across = abs(v.x);
    int64_t down = abs(v.y);
    int low = 0;
    int high = QUARTER;
    while (low < high) {
        int step = (low + high) / 2;
        int edge_down = QUARTER_SINE[step] + QUARTER_SINE[step + 1];
        int edge_across = QUARTER_SINE[QUARTER - step] + QUARTER_SINE[QUARTER - step - 1];
        if (down * edge_across > across * edge_down) {
            low = step + 1;
        } else {
            high = step;
        }
    }
    int angle = v.x < 0 ? 2 * QUARTER - low : low;
    return angle_wrap(v.y < 0 ? -angle : angle);
}
