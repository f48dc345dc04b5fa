// A broad phase for collisions: which of some numbered points may be near a place. It keeps a set
// for each column and each row of a grid that wraps round, so its size does not depend on the
// map's.
#pragma once

#include "common/base/bits.h"
#include "common/base/vec.h"

enum { BROAD_WORDS = 2, BROAD_LANES = 16, BROAD_LANE_WIDTH = 2 * TILE };

typedef struct {
    uint64_t words[BROAD_WORDS];
} BroadSet;

// Zeroed, it is empty.
typedef struct {
    BroadSet columns[BROAD_LANES], rows[BROAD_LANES];
} BroadPhase;

static inline unsigned broad_lane(int at)
{
    return (unsigned)at / BROAD_LANE_WIDTH % BROAD_LANES;
}

// A point that moves is added again.
static inline void broad_add(BroadPhase *phase, int number, Vec at)
{
    bits_add(phase->columns[broad_lane(at.x)].words, number);
    bits_add(phase->rows[broad_lane(at.y)].words, number);
}

// Every point within `reach`, and perhaps others. `reach` is at most half of a lane's width.
static inline BroadSet broad_near(const BroadPhase *phase, Vec at, int reach)
{
    BroadSet near;
    for (int i = 0; i < BROAD_WORDS; i++) {
        near.words[i] = (phase->columns[broad_lane(at.x - reach)].words[i] |
                         phase->columns[broad_lane(at.x + reach)].words[i]) &
                        (phase->rows[broad_lane(at.y - reach)].words[i] |
                         phase->rows[broad_lane(at.y + reach)].words[i]);
    }
    return near;
}
