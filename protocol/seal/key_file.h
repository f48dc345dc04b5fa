// What the files that hold keys share: JSON with a version, and 32-byte keys in base64.
#pragma once

#include "common/config/json.h"
#include "protocol/transport/transport.h"

// An object that holds only the version.
cJSON *key_file_new(void);
// The file's object, or NULL if it is unreadable or from a later release.
cJSON *key_file_load(const char *path, Error *error);

cJSON *key_to_json(const uint8_t key[SERVER_KEY_SIZE]);
bool key_from_json(const cJSON *item, uint8_t key[SERVER_KEY_SIZE]);
