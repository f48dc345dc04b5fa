// One number over time, set by keyframes.
#pragma once

#include "common/base/basics.h"

enum { TRACK_KEYS_MAX = 24 };

// Zeroed, it has no keys.
typedef struct {
    struct {
        float at, value;
    } keys[TRACK_KEYS_MAX];
    int count;
} Track;

// Keys go in order of time. Two at the same time make a cut.
void track_add(Track *track, float at, float value);
// Eases from each key to the next, and holds before the first and after the last.
float track_value(const Track *track, float seconds, float without_keys);
