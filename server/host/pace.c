#include "server/host/pace.h"

#include "common/base/limits.h"

Micros pace_due(const Pace *pace)
{
    return pace->origin + ticks_to_micros(pace->ticks);
}

Micros pace_take(Pace *pace, Micros now)
{
    Micros lateness = now - pace_due(pace);
    if (lateness > STALL) {
        *pace = (Pace){.origin = now};
    }
    pace->ticks++;
    return lateness;
}

void pace_resume(Pace *pace, Micros now)
{
    if (now > pace_due(pace)) {
        *pace = (Pace){.origin = now};
    }
}
