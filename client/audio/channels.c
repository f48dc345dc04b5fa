#include "client/audio/channels.h"

typedef struct {
    int channels_max;
    int copies_max; // Of one sound.
    Micros gap;     // Between copies; closer ones would only add up to one loud one.
} Allowance;

static const Allowance ALLOWANCES[RANK_COUNT] = {
    [RANK_OWN] = {MIXER_CHANNELS, 8, 10 * MILLISECOND},
    [RANK_NEAR] = {24, 3, 50 * MILLISECOND},
    [RANK_FAR] = {12, 3, 80 * MILLISECOND},
};

#define NEAR_DISTANCE 0.3F

static Rank rank_of(float distance)
{
    if (distance <= 0) {
        return RANK_OWN;
    }
    return distance <= NEAR_DISTANCE ? RANK_NEAR : RANK_FAR;
}

int channels_take(MixerChannel *channels, int sound, float distance, Micros now)
{
    Rank rank = rank_of(distance);
    const Allowance *allowance = &ALLOWANCES[rank];
    int vacant = NO_CHANNEL;
    int busy = 0;
    int copies = 0;
    for (int i = 0; i < MIXER_CHANNELS; i++) {
        const MixerChannel *channel = &channels[i];
        if (!channel->is_busy) {
            vacant = i;
            continue;
        }
        busy++;
        if (channel->sound == sound && channel->rank <= rank) {
            copies++;
            if (now - channel->started_at < allowance->gap) {
                return NO_CHANNEL;
            }
        }
    }
    if (busy >= allowance->channels_max || copies >= allowance->copies_max) {
        return NO_CHANNEL;
    }
    channels[vacant] = (MixerChannel){true, rank, sound, now};
    return vacant;
}
