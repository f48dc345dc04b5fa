// Performs a piece. Music runs through it live, which lets it quicken without changing pitch;
// an effect is performed once, ahead of time, into a clip.
#pragma once

#include "client/audio/synth/block.h"
#include "client/audio/synth/piece.h"

typedef struct Sequencer Sequencer;

// Repeats `piece` for ever. The piece must outlive the sequencer.
Sequencer *sequencer_new(const Piece *piece);
void sequencer_free(Sequencer *sequencer);
// Fills `block` with what comes next, at a `tension` from 0 to 1.
void sequencer_render(Sequencer *sequencer, float tension, Block *block);

enum { CLIP_SECONDS_MAX = 6 };

typedef struct {
    Block *blocks; // To be freed.
    int count;
} Clip;

// One performance of `piece`, `transpose` semitones up, until it has died away.
Clip clip_render(const Piece *piece, float transpose, float gain);
