// The tile numbers of a layer or chunk, in any of the layer formats that Tiled offers.
#pragma once

#include "common/maps/tiled/document.h"

// Fills `gids` with exactly `count` numbers, flip bits and all. Never inflates more than that.
bool tile_data_read(const cJSON *block, const char *compression, uint32_t *gids, int count,
                    Error *error);
