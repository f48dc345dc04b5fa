// The client's command clock. It runs at the tick rate, and is nudged by what the server reports so
// that commands arrive just before they are needed.
#pragma once

#include "common/base/micros.h"

typedef struct {
    Micros next_at; // When the next command is due.
} Pacer;

// Holds the clock at `now`, for while no commands are wanted.
void pacer_hold(Pacer *pacer, Micros now);
// After a long stall the missed commands are given up, since the server would not wait for them.
void pacer_update(Pacer *pacer, Micros now);
int pacer_due(const Pacer *pacer, Micros now);
void pacer_take(Pacer *pacer);

// `slack` is how many ticks early commands were over the last `ticks`; negative if they were late.
void pacer_adjust(Pacer *pacer, int slack, int ticks);
// How much of the present tick has passed, out of BLEND_WHOLE.
int pacer_share(const Pacer *pacer, Micros now);
