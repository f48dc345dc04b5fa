// A saved run as JSON. Charms, weapons and districts are stored by name.
#pragma once

#include "common/config/json.h"
#include "server/core/saved_run.h"

cJSON *run_to_json(const SavedRun *saved);
// Sets its checksum, as `run_to_json` does.
void run_json_sign(cJSON *json);
// Refuses one that its checksum does not match. Its places come back vacant.
bool run_from_json(SavedRun *saved, const cJSON *json, Error *error);

// For ids, which a JSON number cannot hold. What is not one reads as 0.
void json_add_id(cJSON *object, const char *name, uint64_t id);
uint64_t json_id(const cJSON *object, const char *name);
