// JSON as people type it: with // and /* */ comments, and a comma after the last item.
#pragma once

#include "common/config/json.h"

// Both return a tree for cJSON_Delete, or NULL. A fault keeps its line and column.
cJSON *jsonc_parse(const char *text, size_t size, Error *error);
cJSON *jsonc_load(const char *path, Error *error);

// A list of every string in a file, keys included, however broken the rest of it is.
cJSON *jsonc_salvage_strings(const char *path);

// Sets the members of `changes` in the file's object, and keeps the rest as it was typed, comments
// included. The file must load.
bool jsonc_update(const char *path, const cJSON *changes, Error *error);
