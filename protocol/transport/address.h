// What an address says of its sender, and how people read one.
#pragma once

#include "protocol/transport/transport.h"

// HOST:PORT, with IPv6 in brackets.
AddressText address_text(Address address);

bool address_is_loopback(Address address);
// Whether no stranger on the internet could have it: loopback, private, link-local or shared.
bool address_is_private(Address address);
// Whether it names one machine and port, so that a datagram sent there reaches nobody else.
bool address_is_unicast(Address address);
bool address_is_on_network(Address address, const Network *network);

// Stands in for a claim that is not believed. 100::/64 is reserved for discarding, so nobody has
// it.
static inline Address address_unknown(uint16_t port)
{
    return (Address){.ip = {1}, .port = port};
}

// What one subscriber holds, and so what limits apply to: an IPv4 address as its
// number, or the first 64 bits of an IPv6 one.
typedef uint64_t Origin;

Origin address_origin(Address address);
// The lowest address within it.
Address origin_address(Origin origin);
