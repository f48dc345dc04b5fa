#include "client/audio/synth/block.h"

#include <math.h>

Balance balance_of(float pan)
{
    float angle = (pan + 1) * (float)M_PI_4;
    return (Balance){cosf(angle), sinf(angle)};
}

float block_peak(const Block *block)
{
    float peaks[SIDES] = {0};
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        for (int side = 0; side < SIDES; side++) {
            float size = fabsf(block->frames[i][side]);
            peaks[side] = size > peaks[side] ? size : peaks[side];
        }
    }
    return fmaxf(peaks[LEFT], peaks[RIGHT]);
}

void block_fade(Block *block, float from, float to)
{
    float slope = (to - from) / BLOCK_FRAMES;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        float gain = from + slope * (float)i;
        block->frames[i][LEFT] *= gain;
        block->frames[i][RIGHT] *= gain;
    }
}
