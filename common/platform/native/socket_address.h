// Between an Address and the form that the socket calls take.
#pragma once

#include "common/platform/native/sockets.h"

SocketAddress socket_address_of(Address address);
// IPv4 too, as ::ffff:a.b.c.d.
SocketAddress socket_address_as_ipv6(Address address);
// `system` is of the family AF_INET or AF_INET6.
Address address_from_system(const struct sockaddr *system);

static inline socklen_t socket_address_size(const SocketAddress *address)
{
    return address->any.sa_family == AF_INET ? sizeof address->ipv4 : sizeof address->ipv6;
}
