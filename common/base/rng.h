// A seeded random generator (SplitMix64) that gives the same numbers under any compiler.
#pragma once

#include "common/base/basics.h"

// Any value is a good seed: `Rng rng = {seed}`.
typedef struct {
    uint64_t state;
} Rng;

static inline uint64_t rng_next(Rng *rng)
{
    rng->state += 0x9E3779B97F4A7C15U;
    uint64_t mixed = rng->state;
    mixed = (mixed ^ mixed >> 30) * 0xBF58476D1CE4E5B9U;
    mixed = (mixed ^ mixed >> 27) * 0x94D049BB133111EBU;
    return mixed ^ mixed >> 31;
}

// From 0 to `count` - 1.
static inline int rng_below(Rng *rng, int count)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)count >> 32);
}

// From `low` to `high`, both included.
static inline int rng_between(Rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

static inline bool rng_percent(Rng *rng, int percent)
{
    return rng_below(rng, 100) < percent;
}
