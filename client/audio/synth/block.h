// Sound is made a block at a time. Envelopes and pitch are worked out once for each block, which
// leaves inner loops that the compiler can vectorise.
#pragma once

#include "common/base/basics.h"

enum { SAMPLE_RATE = 44100, BLOCK_FRAMES = 64, LEFT = 0, RIGHT = 1, SIDES = 2 };

#define BLOCK_SECONDS ((float)BLOCK_FRAMES / SAMPLE_RATE)

// Laid out as the device takes it.
typedef struct {
    float frames[BLOCK_FRAMES][SIDES];
} Block;

typedef struct {
    float left, right;
} Balance;

// Equally loud at every `pan`, from -1, left, to 1, right.
Balance balance_of(float pan);

float block_peak(const Block *block);
// Scales by a gain that moves evenly from `from` to `to`, so that a change makes no click.
void block_fade(Block *block, float from, float to);
