// A rate limit: a burst at once, then one more for each interval.
#pragma once

#include <stdbool.h>

#include "common/base/micros.h"

typedef struct {
    int burst;
    Micros interval;
} Rate;

// Zeroed, it is full.
typedef struct {
    Micros full_at;
} Bucket;

static inline bool bucket_take(Bucket *bucket, Rate rate, Micros now)
{
    Micros full_at = (bucket->full_at > now ? bucket->full_at : now) + rate.interval;
    if (full_at - now > rate.burst * rate.interval) {
        return false;
    }
    bucket->full_at = full_at;
    return true;
}
