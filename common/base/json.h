// Reads JSON with cJSON, adding what it lacks: a size limit, the place of an error, exact numbers.
#pragma once

#include <cjson/cJSON.h>

#include "common/base/error.h"

// Both return a tree for cJSON_Delete, or NULL. `text` ends in a terminator after `size` bytes.
cJSON *json_parse(const char *text, size_t size, Error *error);
cJSON *json_load(const char *path, Error *error);

// False unless `item` is a whole number from `min` to `max`.
bool json_to_int(const cJSON *item, int64_t min, int64_t max, int64_t *value);
