#include "client/cutscene/track.h"

#include <assert.h>

void track_add(Track *track, float at, float value)
{
    assert(track->count < TRACK_KEYS_MAX);
    track->keys[track->count].at = at;
    track->keys[track->count++].value = value;
}

float track_value(const Track *track, float seconds, float without_keys)
{
    if (track->count == 0) {
        return without_keys;
    }
    int next = 0;
    while (next < track->count && track->keys[next].at <= seconds) {
        next++;
    }
    int last = max_int(next - 1, 0);
    if (next == 0 || next == track->count) {
        return track->keys[last].value;
    }
    float share = (seconds - track->keys[last].at) / (track->keys[next].at - track->keys[last].at);
    float eased = share * share * (3 - 2 * share);
    return track->keys[last].value + (track->keys[next].value - track->keys[last].value) * eased;
}
