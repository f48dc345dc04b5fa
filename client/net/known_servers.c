#include "client/net/known_servers.h"

#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/platform/file.h"
#include "protocol/seal/key_file.h"
#include "protocol/transport/destination.h"

typedef struct {
    char text[sizeof(HostAndPort) + sizeof ":65535"];
} EntryName;

// Always HOST:PORT, so that another spelling of a server does not pass for a new one. cJSON looks
// names up without regard to case.
static EntryName entry_name(const char *server_name)
{
    EntryName name;
    HostAndPort parts;
    Error ignored;
    if (address_split(server_name, &parts, &ignored)) {
        TEXT_COPY(name.text, host_and_port_text(&parts).text);
    } else {
        TEXT_COPY(name.text, server_name);
    }
    return name;
}

static cJSON *servers_of(const cJSON *root)
{
    return cJSON_GetObjectItem(root, "servers");
}

static bool is_well_formed(const char *path, const cJSON *servers, Error *error)
{
    if (!cJSON_IsObject(servers)) {
        return error_set(error, "%s: servers: expected an object", path);
    }
    for (const cJSON *entry = servers->child; entry; entry = entry->next) {
        ServerKey key;
        if (!key_from_json(entry, key.bytes)) {
            return error_set(error, "%s: %s: expected a key of 32 bytes in base64", path,
                             entry->string);
        }
    }
    return true;
}

static cJSON *load(const char *path, Error *error)
{
    if (file_is_missing(path)) {
        cJSON *root = key_file_new();
        cJSON_AddObjectToObject(root, "servers");
        return root;
    }
    cJSON *root = key_file_load(path, error);
    if (root && !is_well_formed(path, servers_of(root), error)) {
        cJSON_Delete(root);
        return NULL;
    }
    return root;
}

KeyTrust known_servers_check(const char *path, const char *server_name, const ServerKey *key,
                             Error *error)
{
    cJSON *root = load(path, error);
    if (!root) {
        return KEY_UNREADABLE;
    }
    ServerKey known;
    KeyTrust trust = KEY_NEW;
    if (key_from_json(cJSON_GetObjectItem(servers_of(root), entry_name(server_name).text),
                      known.bytes)) {
        trust = memcmp(known.bytes, key->bytes, sizeof known.bytes) == 0 ? KEY_SAME : KEY_CHANGED;
    }
    cJSON_Delete(root);
    return trust;
}

bool known_servers_remember(const char *path, const char *server_name, const ServerKey *key,
                            Error *error)
{
    int lock = folder_lock(path_parent(path).text, error);
    if (lock < 0) {
        return false;
    }
    cJSON *root = load(path, error);
    bool is_saved = false;
    if (root) {
        EntryName name = entry_name(server_name);
        while (cJSON_HasObjectItem(servers_of(root), name.text)) {
            cJSON_DeleteItemFromObject(servers_of(root), name.text);
        }
        cJSON_AddItemToObject(servers_of(root), name.text, key_to_json(key->bytes));
        is_saved = json_save(path, root, error);
    }
    cJSON_Delete(root);
    folder_unlock(lock);
    return is_saved;
}
