// Reads what a map says of itself: its file's name, and its custom properties.
#pragma once

#include "common/level/level.h"
#include "common/maps/tiled/document.h"
#include "common/maps/tiled/source.h"

bool tiled_read_info(const cJSON *map, TiledSource *source, LevelInfo *info, Error *error);
