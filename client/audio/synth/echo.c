#include "client/audio/synth/echo.h"

#include <stdlib.h>

Echo echo_new(float amount, float seconds, float feedback)
{
    int length = max_int((int)(seconds / BLOCK_SECONDS), 2);
    return (Echo){amount, feedback, NEW_ARRAY(Block, length), length, 0};
}

void echo_free(Echo *echo)
{
    free(echo->past);
    *echo = (Echo){0};
}

// Averages each frame with the one before, which takes the edge off.
static void recall(const Echo *echo, int delay, int side, float *restrict heard)
{
    int at = (echo->at + echo->length - delay) % echo->length;
    const Block *block = &echo->past[at];
    const Block *before = &echo->past[(at + echo->length - 1) % echo->length];
    heard[0] = (before->frames[BLOCK_FRAMES - 1][side] + block->frames[0][side]) / 2;
    for (int i = 1; i < BLOCK_FRAMES; i++) {
        heard[i] = (block->frames[i - 1][side] + block->frames[i][side]) / 2;
    }
}

void echo_apply(Echo *echo, Block *block)
{
    if (echo->amount == 0) {
        return;
    }
    // The sides wait for different times, so that even a centred sound gains width.
    float heard[SIDES][BLOCK_FRAMES];
    recall(echo, echo->length * 2 / 3, RIGHT, heard[LEFT]);
    recall(echo, echo->length - 1, LEFT, heard[RIGHT]);

    Block kept = *block;
    float feedback = echo->feedback;
    float amount = echo->amount;
    for (int i = 0; i < BLOCK_FRAMES; i++) {
        kept.frames[i][LEFT] += heard[LEFT][i] * feedback;
        kept.frames[i][RIGHT] += heard[RIGHT][i] * feedback;
        block->frames[i][LEFT] += heard[LEFT][i] * amount;
        block->frames[i][RIGHT] += heard[RIGHT][i] * amount;
    }
    echo->past[echo->at] = kept;
    echo->at = (echo->at + 1) % echo->length;
}
