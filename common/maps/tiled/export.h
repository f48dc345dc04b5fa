// A built level as a map that Tiled opens, and that is read back as the same level.
#pragma once

#include "common/config/json.h"
#include "common/level/level.h"

// `tileset` is the path of our own, which is embedded to give the map its pictures. The result is
// JSON, for cJSON_free.
char *tiled_export(const Level *level, const char *tileset);
