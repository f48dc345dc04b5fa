// Decides which effects get a mixer channel, so that a big fight stays clear. Nothing is ever cut
// short, since that would click; instead, distant sounds leave room for nearer ones.
#pragma once

#include "common/base/basics.h"
#include "common/base/micros.h"

enum { MIXER_CHANNELS = 32, NO_CHANNEL = -1 };

typedef enum { RANK_OWN, RANK_NEAR, RANK_FAR, RANK_COUNT } Rank;

typedef struct {
    bool is_busy;
    Rank rank;
    int sound;
    Micros started_at;
} MixerChannel;

// Takes one of MIXER_CHANNELS `channels` for a sound that starts `now`, or returns NO_CHANNEL.
int channels_take(MixerChannel *channels, int sound, float distance, Micros now);
