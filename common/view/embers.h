// Which tiles still hold an ember.
#pragma once

#include "common/level/tile_mask.h"

typedef TileMask Embers;

// In both, the tile must be on the map.
static inline bool embers_has(const Embers *embers, Vec tile)
{
    return mask_has(embers, tile);
}

static inline void embers_set(Embers *embers, Vec tile, bool has_ember)
{
    mask_set(embers, tile, has_ember);
}
