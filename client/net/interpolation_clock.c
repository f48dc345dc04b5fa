#include "client/net/interpolation_clock.h"

#include <stdlib.h>

// The latest few arrivals of the window are not waited for: extrapolation covers them.
enum { SAMPLES_IGNORED = 2 };
#define SAFETY (2 * MILLISECOND)
// Smaller changes are made by playing a little fast or slow, which nobody sees.
#define JUMP_MIN (250 * MILLISECOND)
enum { SLOW_PERCENT = 10, FAST_PERCENT = 4 };

static void choose_offset(InterpolationClock *interpolation_clock)
{
    Micros latest[SAMPLES_IGNORED + 1];
    int count = interpolation_clock->sample_count < INTERPOLATION_CLOCK_SAMPLES
                    ? (int)interpolation_clock->sample_count
                    : INTERPOLATION_CLOCK_SAMPLES;
    Micros least = interpolation_clock->samples[0];
    for (int rank = 0; rank <= SAMPLES_IGNORED; rank++) {
        latest[rank] = INT64_MIN;
    }
    for (int i = 0; i < count; i++) {
        Micros sample = interpolation_clock->samples[i];
        least = sample < least ? sample : least;
        for (int rank = 0; rank <= SAMPLES_IGNORED && sample > latest[SAMPLES_IGNORED]; rank++) {
            Micros kept = sample > latest[rank] ? sample : latest[rank];
            sample = sample > latest[rank] ? latest[rank] : sample;
            latest[rank] = kept;
        }
    }
    interpolation_clock->least_offset = least;
    interpolation_clock->wanted_offset = latest[min_int(count - 1, SAMPLES_IGNORED)] + SAFETY;
}

void interpolation_clock_note_arrival(InterpolationClock *interpolation_clock, int32_t tick_before,
                                      Micros now)
{
    interpolation_clock
        ->samples[interpolation_clock->sample_count++ % INTERPOLATION_CLOCK_SAMPLES] =
        now - ticks_to_micros(tick_before);
    choose_offset(interpolation_clock);
    if (interpolation_clock->sample_count == 1 ||
        llabs(interpolation_clock->wanted_offset - interpolation_clock->offset) > JUMP_MIN) {
        interpolation_clock->offset = interpolation_clock->wanted_offset;
    }
}

void interpolation_clock_advance(InterpolationClock *interpolation_clock, Micros elapsed)
{
    Micros change = interpolation_clock->wanted_offset - interpolation_clock->offset;
    Micros most = elapsed * (change > 0 ? SLOW_PERCENT : -FAST_PERCENT) / 100;
    interpolation_clock->offset += llabs(change) < llabs(most) ? change : most;
}

Micros interpolation_clock_time(const InterpolationClock *interpolation_clock, Micros now)
{
    return now - interpolation_clock->offset;
}

Micros interpolation_clock_cushion(const InterpolationClock *interpolation_clock)
{
    return interpolation_clock->offset - interpolation_clock->least_offset;
}
