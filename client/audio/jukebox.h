// The music. The game says what it wants; the audio thread fades over to it and performs it.
#pragma once

#include <stdatomic.h>

#include "client/audio/synth/sequencer.h"

// Zeroed, it is silent.
typedef struct {
    // Set from any thread.
    _Atomic(const Piece *) wanted;
    _Atomic float tension;
    _Atomic float volume;

    // The audio thread's own.
    const Piece *playing;
    Sequencer *sequencer;
    float gain;
} Jukebox;

void jukebox_render(Jukebox *jukebox, Block *block);
void jukebox_free(Jukebox *jukebox);
