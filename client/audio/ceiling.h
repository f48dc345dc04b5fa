// A limiter that keeps the final mix under full scale. It looks one block ahead, so it turns down
// smoothly before a peak instead of flattening it.
#pragma once

#include "client/audio/synth/block.h"

#define CEILING_LEVEL 0.9F

// Zeroed, it is ready.
typedef struct {
    Block held;
    float held_peak;
    float cut; // The share that is being taken off.
} Ceiling;

// Takes `block`, and gives back the one before it.
void ceiling_apply(Ceiling *ceiling, Block *block);
