// Addresses as people type and read them.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"

enum { LOOPBACK_HOST = 0x7F000001 };

typedef struct {
    char host[256];
    uint16_t port;
} HostAndPort;

// Both read HOST or HOST:PORT. Only the second looks up a name, which may block.
bool address_split(const char *text, HostAndPort *parts, Error *error);
bool address_resolve(const char *text, Address *address, Error *error);
AddressText address_text(Address address);

static inline bool address_is_loopback(Address address)
{
    return address.host >> 24 == 127;
}

static inline bool address_equal(Address a, Address b)
{
    return a.host == b.host && a.port == b.port;
}
