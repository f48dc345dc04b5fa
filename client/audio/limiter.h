// Keeps the final mix under full scale. It looks one block ahead, so it turns down smoothly before
// a peak instead of flattening it.
#pragma once

#include "client/audio/synth/block.h"

#define LIMITER_CEILING 0.9F

// Zeroed, it is ready.
typedef struct {
    Block held;
    float held_peak;
    float cut; // The share that is being taken off.
} Limiter;

// Takes `block`, and gives back the one before it.
void limiter_apply(Limiter *limiter, Block *block);
