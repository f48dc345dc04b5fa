#include "client/net/pacer.h"

#include "common/view/view.h"

#define TICK_TIME ticks_to_micros(1)
#define STALL_MAX (250 * MILLISECOND)

// In microseconds a tick, for each tick of slack. Being late is mended four times as fast as being
// early, so the clock settles where few commands are late. At most it runs 6% off.
enum { HURRY = 500, HURRY_STEPS = 2, DAWDLE = 125, DAWDLE_STEPS = 8 };

void pacer_hold(Pacer *pacer, Micros now)
{
    pacer->next_at = now;
}

void pacer_update(Pacer *pacer, Micros now)
{
    if (now - pacer->next_at > STALL_MAX) {
        pacer->next_at = now - STALL_MAX;
    }
}

int pacer_due(const Pacer *pacer, Micros now)
{
    return now < pacer->next_at ? 0 : (int)((now - pacer->next_at) / TICK_TIME) + 1;
}

void pacer_take(Pacer *pacer)
{
    pacer->next_at += TICK_TIME;
}

void pacer_adjust(Pacer *pacer, int slack, int ticks)
{
    int steps = clamp_int(slack, -HURRY_STEPS, DAWDLE_STEPS);
    pacer->next_at += (Micros)steps * (steps < 0 ? HURRY : DAWDLE) * ticks;
}

int pacer_share(const Pacer *pacer, Micros now)
{
    Micros left = pacer->next_at - now;
    return clamp_int(BLEND_WHOLE - (int)(left * BLEND_WHOLE / TICK_TIME), 0, BLEND_WHOLE);
}
