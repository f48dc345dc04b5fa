// Addresses as people type and read them.
#pragma once

#include "common/base/error.h"
#include "protocol/link/link.h"

enum { LOOPBACK_HOST = 0x7F000001 };

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

typedef struct {
    char host[256];
    uint16_t port;
} HostAndPort;

// Both read HOST or HOST:PORT. Only the second looks up a name, which may block.
bool address_split(const char *text, HostAndPort *parts, Error *error);
bool address_resolve(const char *text, Address *address, Error *error);
// Reads a dotted IPv4 address, and never looks up a name.
bool address_host_from_text(const char *text, uint32_t *host);

AddressText address_text(Address address);
AddressText address_host_text(Address address);

// A network that this machine is on.
typedef struct {
    uint32_t host;      // Ours.
    uint32_t broadcast; // 0 if it has none.
} Network;

// Lists up to `max` live IPv4 networks, loopback aside, and returns how many.
int address_own_networks(Network *networks, int max);

static inline bool address_is_loopback(Address address)
{
    return address.host >> 24 == 127;
}

static inline bool address_equal(Address a, Address b)
{
    return a.host == b.host && a.port == b.port;
}
