// A server's long-term key, and the file that keeps it.
#include <sodium.h>
#include <stdio.h>
#include <string.h>

#include "common/platform/entropy.h"
#include "common/platform/file.h"
#include "protocol/seal/key_file.h"
#include "protocol/seal/seal.h"
#include "protocol/transport/invite.h"

enum { FINGERPRINT_GROUPS = 8 };

static Identity identity_from_seed(uint8_t seed[crypto_sign_SEEDBYTES])
{
    Identity identity;
    crypto_sign_seed_keypair(identity.key.bytes, identity.secret, seed);
    sodium_memzero(seed, crypto_sign_SEEDBYTES);
    return identity;
}

Identity identity_new(void)
{
    uint8_t seed[crypto_sign_SEEDBYTES];
    entropy_fill(seed, sizeof seed);
    return identity_from_seed(seed);
}

// Of several servers that start at once, one moves its draft into place and all then read
// that.
static bool make_key_file(const char *path, Error *error)
{
    uint8_t seed[crypto_sign_SEEDBYTES];
    entropy_fill(seed, sizeof seed);
    cJSON *root = key_file_new();
    cJSON_AddItemToObject(root, "secret", key_to_json(seed));
    sodium_memzero(seed, sizeof seed);

    Path draft;
    snprintf(draft.text, sizeof draft.text, "%s.%08x", path, randombytes_random());
    bool is_made = json_save(draft.text, root, error) && file_move_if_new(draft.text, path, error);
    cJSON_Delete(root);
    return is_made || error_wrap(error, "cannot make the server's key");
}

bool identity_load(const char *path, Identity *identity, Error *error)
{
    if (!file_exists(path) && !make_key_file(path, error)) {
        return false;
    }
    cJSON *root = key_file_load(path, error);
    if (!root) {
        return false;
    }
    uint8_t seed[crypto_sign_SEEDBYTES];
    bool is_read = key_from_json(cJSON_GetObjectItem(root, "secret"), seed);
    cJSON_Delete(root);
    if (!is_read) {
        return error_set(error, "%s: secret: expected 32 bytes in base64", path);
    }
    *identity = identity_from_seed(seed);
    return true;
}

Fingerprint key_fingerprint(const ServerKey *key)
{
    KeyHash whole = key_hash(key);
    const uint8_t *hash = whole.bytes;
    Fingerprint fingerprint;
    char *at = fingerprint.text;
    for (int i = 0; i < FINGERPRINT_GROUPS; i++) {
        at +=
            snprintf(at, sizeof "-ffff", "%s%02x%02x", i ? "-" : "", hash[2 * i], hash[2 * i + 1]);
    }
    return fingerprint;
}
