// Time as a value. Only a program's outer loop reads a clock; everything else is told the time.
#pragma once

#include <stdint.h>

#include "common/base/limits.h"

typedef int64_t Micros;

#define MILLISECOND ((Micros)1000)
#define SECOND ((Micros)1000000)

// Exact for any count, so that a clock built on it does not drift.
static inline Micros ticks_to_micros(int64_t ticks)
{
    return ticks * SECOND / TICK_RATE;
}
