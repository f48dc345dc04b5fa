// One tone of one note while it sounds: an oscillator, through a filter, under an envelope.
#pragma once

#include "client/audio/synth/block.h"
#include "client/audio/synth/piece.h"
#include "common/base/rng.h"

// To start one, fill in the first five and zero the rest.
typedef struct {
    const Tone *tone;
    float pitch;
    float note_seconds;
    Balance gain;
    Rng noise;

    int age; // In blocks.
    float phase;
    float level;
    float band, low; // The filter's memory.
} Voice;

// Adds the voice's next block to `block`. Returns false once it has died away.
bool voice_add(Voice *voice, Block *block);
