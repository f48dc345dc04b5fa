// The hosts that have registered at a meeting point. A host has a record for each of IPv4 and IPv6.
#pragma once

#include "common/base/bucket.h"
#include "protocol/meet/message.h"

typedef enum { BY_KEY, BY_ORIGIN, INDEX_COUNT } RegistryIndex;

typedef struct HostRecord {
    KeyHash key;
    UdpRoute route; // Shown by the cookie to be the host's.
    uint32_t token;
    Micros expires_at; // 0 in a free record.
    uint16_t port;
    int local_count;
    Address locals[MEET_LOCAL_MAX];
    uint32_t probe_nonce;
    Micros reachable_until;
    uint16_t open_port;
    bool wants_listing;
    Bucket calls;
    struct HostRecord *next[INDEX_COUNT];
} HostRecord;

typedef struct {
    HostRecord *records;
    int capacity, count;
    int used; // Every record from this one up is free.
    HostRecord *spare;
    HostRecord **chains[INDEX_COUNT];
    uint8_t secret[16]; // So that nobody can choose whom to share a chain with.
} Registry;

Registry registry_new(int capacity, const uint8_t secret[16]);
void registry_free(Registry *registry);

// Returns NULL if it is full. The caller sets `expires_at`.
HostRecord *registry_add(Registry *registry, KeyHash key, UdpRoute route);
void registry_remove(Registry *registry, HostRecord *record);

HostRecord *registry_find(const Registry *registry, KeyHash key, bool is_ipv4);
int registry_count_from(const Registry *registry, Origin origin);
