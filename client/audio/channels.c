#include "client/audio/channels.h"

typedef struct {
    int channels_max;
    int copies_max; // Of one sound.
    Micros gap;     // Between copies; closer ones would only add up to one loud one.
} Allowance;

static const Allowance OWN = {CHANNEL_COUNT, 8, 10 * MILLISECOND};
static const Allowance DISTANT = {DISTANT_CHANNELS_MAX, 3, 50 * MILLISECOND};

int channels_take(Channel *channels, int sound, bool is_distant, Micros now)
{
    const Allowance *allowance = is_distant ? &DISTANT : &OWN;
    int vacant = NO_CHANNEL;
    int busy = 0;
    int copies = 0;
    for (int i = 0; i < CHANNEL_COUNT; i++) {
        const Channel *channel = &channels[i];
        if (!channel->is_busy) {
            vacant = i;
            continue;
        }
        busy++;
        if (channel->sound == sound && (is_distant || !channel->is_distant)) {
            copies++;
            if (now - channel->started_at < allowance->gap) {
                return NO_CHANNEL;
            }
        }
    }
    if (busy >= allowance->channels_max || copies >= allowance->copies_max) {
        return NO_CHANNEL;
    }
    channels[vacant] = (Channel){true, is_distant, sound, now};
    return vacant;
}
