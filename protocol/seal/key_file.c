#include "protocol/seal/key_file.h"

#include <sodium.h>
#include <string.h>

enum { KEY_FILE_VERSION = 1, BASE64 = sodium_base64_VARIANT_ORIGINAL };

cJSON *key_file_new(void)
{
    cJSON *root = cJSON_CreateObject();
    cJSON_AddNumberToObject(root, "version", KEY_FILE_VERSION);
    return root;
}

cJSON *key_file_load(const char *path, Error *error)
{
    cJSON *root = json_load(path, error);
    if (!root) {
        return NULL;
    }
    int64_t version;
    if (!json_to_int(cJSON_GetObjectItem(root, "version"), 1, INT32_MAX, &version)) {
        error_set(error, "%s: version: expected a whole number; is this the right file?", path);
    } else if (version > KEY_FILE_VERSION) {
        error_set(error, "%s: version: %d is from a later release of Gloam", path, (int)version);
    } else {
        return root;
    }
    cJSON_Delete(root);
    return NULL;
}

cJSON *key_to_json(const uint8_t key[SERVER_KEY_SIZE])
{
    char text[2 * SERVER_KEY_SIZE];
    return cJSON_CreateString(sodium_bin2base64(text, sizeof text, key, SERVER_KEY_SIZE, BASE64));
}

bool key_from_json(const cJSON *item, uint8_t key[SERVER_KEY_SIZE])
{
    const char *text = cJSON_GetStringValue(item);
    size_t size = 0;
    return text &&
           sodium_base642bin(key, SERVER_KEY_SIZE, text, strlen(text), " ", &size, NULL, BASE64) ==
               0 &&
           size == SERVER_KEY_SIZE;
}
