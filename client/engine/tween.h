// The arithmetic of animation: points, blends, waves and steps.
#pragma once

#include <math.h>

#include "client/engine/geometry.h"
#include "common/base/vec.h"

#define FULL_TURN 6.2831853F

static inline float radians_of(int angle)
{
    return (float)angle * FULL_TURN / ANGLE_STEPS;
}

static inline Point point_towards(float radians, float length)
{
    return (Point){cosf(radians) * length, sinf(radians) * length};
}

static inline Point point_moved(Point point, float x, float y)
{
    return (Point){point.x + x, point.y + y};
}

static inline Point point_add(Point a, Point b)
{
    return point_moved(a, b.x, b.y);
}

static inline float mix(float from, float to, float share)
{
    return from + (to - from) * share;
}

// Between two colours written as 0xRRGGBB.
static inline uint32_t hex_mix(uint32_t from, uint32_t to, float share)
{
    uint32_t mixed = 0;
    for (int shift = 0; shift < 24; shift += 8) {
        float channel = mix((float)(from >> shift & 0xFF), (float)(to >> shift & 0xFF), share);
        mixed |= (uint32_t)channel << shift;
    }
    return mixed;
}

static inline Colour colour_of(uint32_t hex)
{
    return (Colour){hex >> 16 & 0xFF, hex >> 8 & 0xFF, hex & 0xFF, 0xFF};
}

// Moves at most `step` nearer to the goal.
static inline float approach(float value, float goal, float step)
{
    return value + SDL_clamp(goal - value, -step, step);
}

// From 0 to 1, fast and then slow.
static inline float ease_out(float share)
{
    float left = 1 - clamp_unit(share);
    return 1 - left * left * left;
}

// From -1 to 1, once a cycle.
static inline float wave(float cycles)
{
    return sinf(cycles * FULL_TURN);
}

// A wave in whole steps from -`steps` to `steps`, for poses that are cached.
static inline int wave_steps(float cycles, int steps)
{
    return (int)lroundf(wave(cycles) * (float)steps);
}

// 1 for most of a life, falling to 0 over the last `fade` seconds.
static inline float fade_out(float seconds_left, float fade)
{
    return clamp_unit(seconds_left / fade);
}
