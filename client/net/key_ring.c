#include "client/net/key_ring.h"

#include "client/net/key_code.h"
#include "common/platform/file.h"
#include "protocol/seal/key_file.h"

static bool read_keys(const cJSON *keys, KeyRing *ring, Error *error)
{
    int count = cJSON_GetArraySize(keys);
    if (!cJSON_IsArray(keys) || count < 1 || count > KEY_RING_MAX) {
        return error_set(error, "expected a list of 1 to %d", KEY_RING_MAX);
    }
    for (const cJSON *item = keys->child; item; item = item->next) {
        const char *code = cJSON_GetStringValue(item);
        if (!key_code_read(code ? code : "", &ring->secrets[ring->count++], error)) {
            return error_wrap(error, "number %d", ring->count);
        }
    }
    return true;
}

static bool read_ring(const char *path, KeyRing *ring, Error *error)
{
    *ring = (KeyRing){0};
    cJSON *root = key_file_load(path, error);
    bool is_read = root && (read_keys(cJSON_GetObjectItem(root, "keys"), ring, error) ||
                            error_wrap(error, "%s: keys", path));
    cJSON_Delete(root);
    return is_read;
}

static bool write_ring(const char *path, const KeyRing *ring, Error *error)
{
    cJSON *root = key_file_new();
    cJSON *keys = cJSON_AddArrayToObject(root, "keys");
    for (int i = 0; i < ring->count; i++) {
        cJSON_AddItemToArray(keys, cJSON_CreateString(key_code_of(&ring->secrets[i]).text));
    }
    // People link such files into a folder of their own; replacing the link would undo that.
    bool is_written = json_save(path_resolve(path).text, root, error);
    cJSON_Delete(root);
    return is_written;
}

typedef bool Change(KeyRing *ring, const PlayerSecret *secret, Error *error);

static bool update(const char *path, Change *change, const PlayerSecret *secret, KeyRing *ring,
                   Error *error)
{
    int lock = folder_lock(path_parent(path).text, error);
    if (lock < 0) {
        return false;
    }
    KeyRing next = {.secrets = {player_secret_new()}, .count = 1};
    bool is_new = file_is_missing(path);
    bool is_done = (is_new || read_ring(path, &next, error)) &&
                   (!change || change(&next, secret, error)) &&
                   ((!is_new && !change) || write_ring(path, &next, error));
    folder_unlock(lock);
    if (is_done) {
        *ring = next;
    }
    return is_done;
}

bool key_ring_load(const char *path, KeyRing *ring, Error *error)
{
    return update(path, NULL, NULL, ring, error);
}

static bool put_first(KeyRing *ring, const PlayerSecret *secret, Error *error)
{
    int at = 0;
    while (at < ring->count && memcmp(&ring->secrets[at], secret, sizeof *secret) != 0) {
        at++;
    }
    if (at == KEY_RING_MAX) {
        return error_set(error, KEY_RING_NAME " holds %d keys already, which is its limit.", at);
    }
    ring->count += at == ring->count;
    memmove(ring->secrets + 1, ring->secrets, (size_t)at * sizeof *secret);
    ring->secrets[0] = *secret;
    return true;
}

bool key_ring_import(const char *path, const PlayerSecret *secret, KeyRing *ring, Error *error)
{
    return update(path, put_first, secret, ring, error);
}

static bool put_first_last(KeyRing *ring, const PlayerSecret *secret, Error *error)
{
    (void)secret;
    (void)error;
    PlayerSecret first = ring->secrets[0];
    memmove(ring->secrets, ring->secrets + 1, (size_t)(ring->count - 1) * sizeof first);
    ring->secrets[ring->count - 1] = first;
    return true;
}

bool key_ring_turn(const char *path, KeyRing *ring, Error *error)
{
    return update(path, put_first_last, NULL, ring, error);
}
