// Reads JSON with cJSON, adding what it lacks: a size limit, the place of an error, exact numbers.
#pragma once

#include <cjson/cJSON.h>
#include <stdio.h>

#include "common/base/error.h"

// Both return a tree for cJSON_Delete, or NULL. `text` ends in a terminator after `size` bytes.
cJSON *json_parse(const char *text, size_t size, Error *error);
cJSON *json_load(const char *path, Error *error);
typedef cJSON *JsonParser(const char *text, size_t size, Error *error);
cJSON *json_load_with(JsonParser *parse, const char *path, Error *error);

// Atomic, and for the user's eyes alone. It leaves no copy of the text in memory.
bool json_save(const char *path, const cJSON *root, Error *error);
// Writes the tree as one line.
void json_print_line(const cJSON *root, FILE *out);

// False unless `item` is a whole number from `min` to `max`.
bool json_to_int(const cJSON *item, int64_t min, int64_t max, int64_t *value);

// Calls `read` for each item of a list of at most `count_max`. One that is left out is empty.
typedef bool JsonItemReader(const cJSON *item, void *context, Error *error);
bool json_read_list(const cJSON *object, const char *key, int count_max, JsonItemReader *read,
                    void *context, Error *error);
