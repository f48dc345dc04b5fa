// Internet addresses, the resolver, and the networks that this machine is on.
#pragma once

#include <string.h>

#include "common/base/error.h"

enum { IP_SIZE = 16, DATAGRAM_MAX = 1200, LOOPBACK_IPV4 = 0x7F000001 };

// An IPv4 or IPv6 address and a port. Only the port is for others to read. Zeroed, it is every
// address of this machine, of both kinds.
typedef struct {
    uint8_t ip[IP_SIZE]; // IPv4 is held as ::ffff:a.b.c.d.
    uint32_t zone;       // The interface of a link-local address; otherwise 0.
    uint16_t port;
} Address;

static inline Address address_ipv4(uint32_t host, uint16_t port)
{
    return (Address){.ip = {[10] = 0xFF,
                            0xFF,
                            (uint8_t)(host >> 24),
                            (uint8_t)(host >> 16),
                            (uint8_t)(host >> 8),
                            (uint8_t)host},
                     .port = port};
}

static inline Address address_loopback(uint16_t port)
{
    return address_ipv4(LOOPBACK_IPV4, port);
}

static inline Address address_at_port(Address address, uint16_t port)
{
    address.port = port;
    return address;
}

static inline bool address_is_ipv4(Address address)
{
    return memcmp(address.ip, address_loopback(0).ip, IP_SIZE - 4) == 0;
}

static inline bool address_same_host(Address a, Address b)
{
    return memcmp(a.ip, b.ip, IP_SIZE) == 0 && a.zone == b.zone;
}

static inline bool address_equal(Address a, Address b)
{
    return a.port == b.port && address_same_host(a, b);
}

// Whether it is :: or 0.0.0.0.
static inline bool address_is_any(Address address)
{
    return address_same_host(address, (Address){0}) ||
           address_same_host(address, address_ipv4(0, 0));
}

typedef struct {
    char text[sizeof "[ffff:ffff:ffff:ffff:ffff:ffff:255.255.255.255%4294967295]:65535"];
} AddressText;

// Reads an address with no port or brackets, and never looks up a name. The port becomes 0.
bool address_host_from_text(const char *text, Address *address);
AddressText address_host_text(Address address);

// Lists up to `max` of a name's addresses, best first, and returns how many: 0 on failure. May
// block for many seconds.
int address_look_up(const char *name, Address *addresses, int max, Error *error);

typedef struct {
    Address own;
    int prefix_bits; // Of the 128, how many its neighbours share.
    bool can_broadcast;
    Address broadcast; // For IPv6, the multicast group of all nodes on the link.
    uint32_t link;     // The interface's number.
} Network;

// Lists up to `max` live networks, loopback aside and IPv4 first, and returns how many.
int address_own_networks(Network *networks, int max);
