// Where a player wants to go, from whatever they typed or pasted.
#pragma once

#include "common/base/limits.h"
#include "protocol/transport/address.h"
#include "protocol/transport/invite.h"

enum { DESTINATION_ADDRESSES_MAX = 8 };

typedef struct {
    char host[256]; // IPv6 has no brackets here.
    uint16_t port;
    bool has_port; // Otherwise `port` is the usual one.
    Invite invite;
    char room[NAME_SIZE]; // From a link's `?room=`; or empty.
} HostAndPort;

// Reads HOST, HOST:PORT, [IPV6]:PORT, bare IPv6, or a link with any of them. It asks nothing of
// the system.
bool address_split(const char *text, HostAndPort *parts, Error *error);

typedef struct {
    char text[sizeof((HostAndPort){0}.host) + sizeof "[]:65535"];
} PlaceText;

// Always HOST:PORT, and never the invite's secret.
PlaceText host_and_port_text(const HostAndPort *parts);

// What was typed, fit for a screen that others may see: an invite shows only where it leads.
PlaceText address_shown(const char *text);

typedef struct {
    Address addresses[DESTINATION_ADDRESSES_MAX]; // In the order in which to try them.
    int count;
    Invite invite;
} Destination;

static inline Destination destination_at(Address address)
{
    return (Destination){.addresses = {address}, .count = 1};
}

static inline bool destination_has(const Destination *destination, Address address)
{
    bool is_found = false;
    for (int i = 0; i < destination->count; i++) {
        is_found |= address_equal(address, destination->addresses[i]);
    }
    return is_found;
}

// Reads the same as `address_split`, and looks up a name, which may block.
bool destination_resolve(const char *text, Destination *destination, Error *error);
