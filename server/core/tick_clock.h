// When each tick is due. Deadlines count from one origin, so rounding and late wake-ups never add
// up to drift.
#pragma once

#include "common/base/micros.h"

// A tick later than this is not made up for: the schedule starts again from the present.
#define STALL (100 * MILLISECOND)

// Zeroed, its first tick is long overdue; resume it first.
typedef struct {
    Micros origin;
    int64_t ticks;
} TickClock;

Micros tick_clock_due(const TickClock *tick_clock);
// Takes the tick that is due, and returns how late it is.
Micros tick_clock_take(TickClock *tick_clock, Micros now);
// After a chosen sleep: the next tick is due at once, but no sooner than it would have been.
void tick_clock_resume(TickClock *tick_clock, Micros now);
