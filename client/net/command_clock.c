#include "client/net/command_clock.h"

#include "common/view/view.h"

#define TICK_TIME ticks_to_micros(1)
#define STALL_MAX (250 * MILLISECOND)

// In microseconds a tick, for each tick of slack. Being late is mended four times as fast as being
// early, so the clock settles where few commands are late. At most it runs 6% off.
enum { HURRY = 500, HURRY_STEPS = 2, DAWDLE = 125, DAWDLE_STEPS = 8 };

void command_clock_hold(CommandClock *command_clock, Micros now)
{
    command_clock->next_at = now;
}

void command_clock_update(CommandClock *command_clock, Micros now)
{
    if (now - command_clock->next_at > STALL_MAX) {
        command_clock->next_at = now - STALL_MAX;
    }
}

int command_clock_due(const CommandClock *command_clock, Micros now)
{
    return now < command_clock->next_at ? 0 : (int)((now - command_clock->next_at) / TICK_TIME) + 1;
}

void command_clock_take(CommandClock *command_clock)
{
    command_clock->next_at += TICK_TIME;
}

void command_clock_adjust(CommandClock *command_clock, int slack, int ticks)
{
    int steps = clamp_int(slack, -HURRY_STEPS, DAWDLE_STEPS);
    command_clock->next_at += (Micros)steps * (steps < 0 ? HURRY : DAWDLE) * ticks;
}

int command_clock_share(const CommandClock *command_clock, Micros now)
{
    Micros left = command_clock->next_at - now;
    return clamp_int(BLEND_WHOLE - (int)(left * BLEND_WHOLE / TICK_TIME), 0, BLEND_WHOLE);
}
