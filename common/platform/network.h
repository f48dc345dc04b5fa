// Internet addresses, the resolver, and the networks that this machine is on.
#pragma once

#include "common/base/error.h"

// IPv4, both numbers in host byte order.
typedef struct {
    uint32_t host;
    uint16_t port;
} Address;

enum { DATAGRAM_MAX = 1200 };

typedef struct {
    char text[sizeof "255.255.255.255:65535"];
} AddressText;

// Reads a dotted IPv4 address, and never looks up a name.
bool address_host_from_text(const char *text, uint32_t *host);
AddressText address_host_text(Address address);
// May block for many seconds.
bool address_look_up(const char *name, uint32_t *host, Error *error);

typedef struct {
    uint32_t host;      // Ours.
    uint32_t broadcast; // 0 if it has none.
} Network;

// Lists up to `max` live IPv4 networks, loopback aside, and returns how many.
int address_own_networks(Network *networks, int max);
