// The client's command clock. It runs at the tick rate, and is nudged by what the server reports so
// that commands arrive just before they are needed.
#pragma once

#include "common/base/micros.h"

typedef struct {
    Micros next_at; // When the next command is due.
} CommandClock;

// Holds the clock at `now`, for while no commands are wanted.
void command_clock_hold(CommandClock *command_clock, Micros now);
// After a long stall the missed commands are given up, since the server would not wait for them.
void command_clock_update(CommandClock *command_clock, Micros now);
int command_clock_due(const CommandClock *command_clock, Micros now);
void command_clock_take(CommandClock *command_clock);

// `slack` is how many ticks early commands were over the last `ticks`; negative if they were late.
void command_clock_adjust(CommandClock *command_clock, int slack, int ticks);
// How much of the present tick has passed, out of BLEND_WHOLE.
int command_clock_share(const CommandClock *command_clock, Micros now);
