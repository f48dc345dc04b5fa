// The moment at which other players are drawn. It trails the newest snapshot by just enough that
// the next one has nearly always arrived, so the delay follows the link's jitter and loss.
#pragma once

#include "common/base/basics.h"
#include "common/base/micros.h"

enum { INTERPOLATION_CLOCK_SAMPLES = 64 };

// Offsets are local time minus the round's time.
typedef struct {
    Micros offset, wanted_offset, least_offset;
    Micros samples[INTERPOLATION_CLOCK_SAMPLES];
    int64_t sample_count;
} InterpolationClock;

// A snapshot has come, and carries the picture on from `tick_before`.
void interpolation_clock_note_arrival(InterpolationClock *interpolation_clock, int32_t tick_before,
                                      Micros now);
void interpolation_clock_advance(InterpolationClock *interpolation_clock, Micros elapsed);

// The round's time to draw.
Micros interpolation_clock_time(const InterpolationClock *interpolation_clock, Micros now);
// The part of the delay that is there to hide jitter and loss.
Micros interpolation_clock_cushion(const InterpolationClock *interpolation_clock);
