#include "client/net/playhead.h"

#include <stdlib.h>

// The latest few arrivals of the window are not waited for: extrapolation covers them.
enum { SAMPLES_IGNORED = 2 };
#define SAFETY (2 * MILLISECOND)
// Smaller changes are made by playing a little fast or slow, which nobody sees.
#define JUMP_MIN (250 * MILLISECOND)
enum { SLOW_PERCENT = 10, FAST_PERCENT = 4 };

static void choose_offset(Playhead *playhead)
{
    Micros latest[SAMPLES_IGNORED + 1];
    int count =
        playhead->sample_count < PLAYHEAD_SAMPLES ? (int)playhead->sample_count : PLAYHEAD_SAMPLES;
    Micros least = playhead->samples[0];
    for (int rank = 0; rank <= SAMPLES_IGNORED; rank++) {
        latest[rank] = INT64_MIN;
    }
    for (int i = 0; i < count; i++) {
        Micros sample = playhead->samples[i];
        least = sample < least ? sample : least;
        for (int rank = 0; rank <= SAMPLES_IGNORED; rank++) {
            Micros kept = sample > latest[rank] ? sample : latest[rank];
            sample = sample > latest[rank] ? latest[rank] : sample;
            latest[rank] = kept;
        }
    }
    playhead->least_offset = least;
    playhead->wanted_offset = latest[min_int(count - 1, SAMPLES_IGNORED)] + SAFETY;
}

void playhead_note_arrival(Playhead *playhead, int32_t tick_before, Micros now)
{
    playhead->samples[playhead->sample_count++ % PLAYHEAD_SAMPLES] =
        now - ticks_to_micros(tick_before);
    choose_offset(playhead);
    if (playhead->sample_count == 1 ||
        llabs(playhead->wanted_offset - playhead->offset) > JUMP_MIN) {
        playhead->offset = playhead->wanted_offset;
    }
}

void playhead_advance(Playhead *playhead, Micros elapsed)
{
    Micros change = playhead->wanted_offset - playhead->offset;
    Micros most = elapsed * (change > 0 ? SLOW_PERCENT : -FAST_PERCENT) / 100;
    playhead->offset += llabs(change) < llabs(most) ? change : most;
}

Micros playhead_time(const Playhead *playhead, Micros now)
{
    return now - playhead->offset;
}

Micros playhead_cushion(const Playhead *playhead)
{
    return playhead->offset - playhead->least_offset;
}
