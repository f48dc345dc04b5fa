// A set of tiles, as a bitmap in square blocks, so that a snapshot can carry it a block at a time.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

enum {
    MASK_BLOCK_SIDE = 16,
    MASK_BLOCKS_ACROSS = LEVEL_SIDE_MAX / MASK_BLOCK_SIDE,
    MASK_BLOCKS = MASK_BLOCKS_ACROSS * MASK_BLOCKS_ACROSS,
};

// One from `level_mask_new` ends with its level, so copy and compare by `level_mask_size`.
typedef struct {
    uint16_t blocks[MASK_BLOCKS][MASK_BLOCK_SIDE];
} TileMask;

static inline int mask_block_of(Vec tile)
{
    return (int)((unsigned)tile.y / MASK_BLOCK_SIDE * MASK_BLOCKS_ACROSS +
                 (unsigned)tile.x / MASK_BLOCK_SIDE);
}

// In both, the tile must be on the map.
static inline bool mask_has(const TileMask *mask, Vec tile)
{
    uint16_t row = mask->blocks[mask_block_of(tile)][(unsigned)tile.y % MASK_BLOCK_SIDE];
    return row >> (unsigned)tile.x % MASK_BLOCK_SIDE & 1;
}

static inline void mask_set(TileMask *mask, Vec tile, bool is_in)
{
    uint16_t *row = &mask->blocks[mask_block_of(tile)][tile.y % MASK_BLOCK_SIDE];
    unsigned bit = 1U << tile.x % MASK_BLOCK_SIDE;
    *row = (uint16_t)(is_in ? *row | bit : *row & ~bit);
}
