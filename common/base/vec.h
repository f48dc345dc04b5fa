// Integer geometry. A tile is 256 units; x grows to the right and y downwards.
#pragma once

#include "common/base/basics.h"

enum {
    TILE = 256,
    // Angles: 0 points right and ANGLE_STEPS / 4 points down.
    ANGLE_STEPS = 256,
};

typedef struct {
    int32_t x, y;
} Vec;

// The steps to the four tiles beside one.
extern const Vec NEIGHBOUR_STEPS[4];

static inline Vec vec_add(Vec a, Vec b)
{
    return (Vec){a.x + b.x, a.y + b.y};
}

static inline Vec vec_sub(Vec a, Vec b)
{
    return (Vec){a.x - b.x, a.y - b.y};
}

static inline Vec vec_scale(Vec v, int times, int over)
{
    return (Vec){(int32_t)((int64_t)v.x * times / over), (int32_t)((int64_t)v.y * times / over)};
}

static inline bool vec_equal(Vec a, Vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline int64_t vec_dot(Vec a, Vec b)
{
    return (int64_t)a.x * b.x + (int64_t)a.y * b.y;
}

static inline bool vec_within(Vec a, Vec b, int distance)
{
    Vec between = vec_sub(a, b);
    return vec_dot(between, between) <= (int64_t)distance * distance;
}

// The tile under a point. The shift rounds down, so points left of or above the map stay outside.
static inline Vec tile_of(Vec point)
{
    return (Vec){point.x >> 8, point.y >> 8};
}

static inline Vec tile_centre(Vec tile)
{
    return (Vec){tile.x * TILE + TILE / 2, tile.y * TILE + TILE / 2};
}

static inline int angle_wrap(int angle)
{
    return angle & (ANGLE_STEPS - 1);
}

// The shortest signed turn from one angle to another.
static inline int angle_turn(int from, int to)
{
    return angle_wrap(to - from + ANGLE_STEPS / 2) - ANGLE_STEPS / 2;
}

int vec_length(Vec v);
// The same direction at another length. Zero stays zero.
Vec vec_resize(Vec v, int length);
Vec vec_from_angle(int angle, int length);
// The nearest angle; 0 for a zero vector.
int vec_angle(Vec v);
