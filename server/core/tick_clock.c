#include "server/core/tick_clock.h"

#include "common/base/limits.h"

Micros tick_clock_due(const TickClock *tick_clock)
{
    return tick_clock->origin + ticks_to_micros(tick_clock->ticks);
}

Micros tick_clock_take(TickClock *tick_clock, Micros now)
{
    Micros lateness = now - tick_clock_due(tick_clock);
    if (lateness > STALL) {
        *tick_clock = (TickClock){.origin = now};
    }
    tick_clock->ticks++;
    return lateness;
}

void tick_clock_resume(TickClock *tick_clock, Micros now)
{
    if (now > tick_clock_due(tick_clock)) {
        *tick_clock = (TickClock){.origin = now};
    }
}
