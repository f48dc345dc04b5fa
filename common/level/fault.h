// Why a level was refused, with the tile to look at, in its editor's coordinates.
#pragma once

#include "common/base/error.h"
#include "common/base/vec.h"

typedef struct {
    Error error;
    bool has_tile;
    Vec tile;
} LevelFault;
