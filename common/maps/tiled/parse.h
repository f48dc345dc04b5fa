// A map, tileset or template as a tree in the shape of Tiled's JSON, whichever format it is in.
// The one difference is that tile numbers are left as text, in the member "gids" in place of
// "data".
#pragma once

#include "common/config/json.h"
#include "common/maps/tiled/budget.h"

// `text` ends in a terminator after `size` bytes, and is spoilt. The tree is for cJSON_Delete.
cJSON *tiled_parse(char *text, size_t size, Budget *budget, Error *error);
