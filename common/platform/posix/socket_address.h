// Between an Address and the form that the socket calls take.
#pragma once

#include <netinet/in.h>
#include <sys/socket.h>

#include "common/platform/network.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} SocketAddress;

SocketAddress socket_address_of(Address address);
// `system` is of the family AF_INET or AF_INET6.
Address address_from_system(const struct sockaddr *system);

static inline socklen_t socket_address_size(const SocketAddress *address)
{
    return address->any.sa_family == AF_INET ? sizeof address->ipv4 : sizeof address->ipv6;
}

// A non-blocking socket of the given type, for the caller to bind to `*address`. For :: it takes
// IPv4 too, and on a machine without IPv6 `*address` becomes 0.0.0.0. Returns -1 and sets errno.
int socket_for(Address *address, int type);
