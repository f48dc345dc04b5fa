// Which tiles still hold an ember, as a bitmap in square blocks: a snapshot carries only the
// blocks in view.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

enum {
    EMBER_BLOCK_SIDE = 16,
    EMBER_BLOCKS_ACROSS = LEVEL_SIDE_MAX / EMBER_BLOCK_SIDE,
    EMBER_BLOCKS = EMBER_BLOCKS_ACROSS * EMBER_BLOCKS_ACROSS,
};

typedef struct {
    uint16_t blocks[EMBER_BLOCKS][EMBER_BLOCK_SIDE];
} Embers;

static inline int embers_block_of(Vec tile)
{
    return tile.y / EMBER_BLOCK_SIDE * EMBER_BLOCKS_ACROSS + tile.x / EMBER_BLOCK_SIDE;
}

// In both, the tile must be on the map.
static inline bool embers_has(const Embers *embers, Vec tile)
{
    uint16_t row = embers->blocks[embers_block_of(tile)][tile.y % EMBER_BLOCK_SIDE];
    return row >> tile.x % EMBER_BLOCK_SIDE & 1;
}

static inline void embers_set(Embers *embers, Vec tile, bool has_ember)
{
    uint16_t *row = &embers->blocks[embers_block_of(tile)][tile.y % EMBER_BLOCK_SIDE];
    unsigned bit = 1U << tile.x % EMBER_BLOCK_SIDE;
    *row = (uint16_t)(has_ember ? *row | bit : *row & ~bit);
}
