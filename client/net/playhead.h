// The moment at which other players are drawn. It trails the newest snapshot by just enough that
// the next one has nearly always arrived, so the delay follows the link's jitter and loss.
#pragma once

#include "common/base/basics.h"
#include "common/base/micros.h"

enum { PLAYHEAD_SAMPLES = 64 };

// Offsets are local time minus the round's time.
typedef struct {
    Micros offset, wanted_offset, least_offset;
    Micros samples[PLAYHEAD_SAMPLES];
    int64_t sample_count;
} Playhead;

// A snapshot has come, and carries the picture on from `tick_before`.
void playhead_note_arrival(Playhead *playhead, int32_t tick_before, Micros now);
void playhead_advance(Playhead *playhead, Micros elapsed);

// The round's time to draw.
Micros playhead_time(const Playhead *playhead, Micros now);
// The part of the delay that is there to hide jitter and loss.
Micros playhead_cushion(const Playhead *playhead);
