// Tiled's XML formats (.tmx, .tsx and .tx), as the tree that parse.h describes.
#pragma once

#include "common/maps/tiled/parse.h"

cJSON *tiled_parse_xml(const char *text, size_t size, Budget *budget, Error *error);
