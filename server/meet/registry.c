#include "server/meet/registry.h"

#include <sodium.h>
#include <stdlib.h>

#include "protocol/transport/big_endian.h"

Registry registry_new(int capacity, const uint8_t secret[16])
{
    Registry registry = {.records = NEW_ARRAY(HostRecord, capacity), .capacity = capacity};
    memcpy(registry.secret, secret, sizeof registry.secret);
    for (int i = 0; i < INDEX_COUNT; i++) {
        registry.chains[i] = NEW_ARRAY(HostRecord *, capacity);
    }
    return registry;
}

void registry_free(Registry *registry)
{
    free(registry->records);
    for (int i = 0; i < INDEX_COUNT; i++) {
        free((void *)registry->chains[i]);
    }
}

static HostRecord **chain_of(const Registry *registry, RegistryIndex index, KeyHash key,
                             Origin origin)
{
    uint8_t hash[crypto_shorthash_BYTES];
    if (index == BY_KEY) {
        crypto_shorthash(hash, key.bytes, sizeof key.bytes, registry->secret);
    } else {
        crypto_shorthash(hash, (const uint8_t *)&origin, sizeof origin, registry->secret);
    }
    return &registry->chains[index][big_endian_get(hash, 4) % (uint32_t)registry->capacity];
}

HostRecord *registry_add(Registry *registry, KeyHash key, UdpRoute route)
{
    if (registry->count == registry->capacity) {
        return NULL;
    }
    HostRecord *record = registry->spare ? registry->spare : &registry->records[registry->used++];
    registry->spare = record->next[BY_KEY];
    registry->count++;
    *record = (HostRecord){.key = key, .route = route};
    for (RegistryIndex index = 0; index < INDEX_COUNT; index++) {
        HostRecord **chain = chain_of(registry, index, key, address_origin(route.remote));
        record->next[index] = *chain;
        *chain = record;
    }
    return record;
}

void registry_remove(Registry *registry, HostRecord *record)
{
    for (RegistryIndex index = 0; index < INDEX_COUNT; index++) {
        HostRecord **at =
            chain_of(registry, index, record->key, address_origin(record->route.remote));
        while (*at != record) {
            at = &(*at)->next[index];
        }
        *at = record->next[index];
    }
    *record = (HostRecord){.next[BY_KEY] = registry->spare};
    registry->spare = record;
    registry->count--;
}

HostRecord *registry_find(const Registry *registry, KeyHash key, bool is_ipv4)
{
    HostRecord *record = *chain_of(registry, BY_KEY, key, 0);
    while (record && !(key_hash_equal(record->key, key) &&
                       address_is_ipv4(record->route.remote) == is_ipv4)) {
        record = record->next[BY_KEY];
    }
    return record;
}

int registry_count_from(const Registry *registry, Origin origin)
{
    int count = 0;
    for (const HostRecord *record = *chain_of(registry, BY_ORIGIN, (KeyHash){0}, origin); record;
         record = record->next[BY_ORIGIN]) {
        count += address_origin(record->route.remote) == origin;
    }
    return count;
}
