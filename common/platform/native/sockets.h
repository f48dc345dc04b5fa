// The BSD socket calls, and the few things in which Winsock departs from them. Each system defines
// these in its own sockets.c.
#pragma once

#ifdef _WIN32
#include <winsock2.h>
#include <ws2tcpip.h>
#else
#include <arpa/inet.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#endif

#include "common/platform/network.h"

typedef union {
    struct sockaddr any;
    struct sockaddr_in ipv4;
    struct sockaddr_in6 ipv6;
} SocketAddress;

// Both return a socket that never blocks and is not inherited, or -1.
int socket_open(int family, int type);
int socket_accept(int listener, SocketAddress *from);
void socket_close(int socket);

// Why this thread's last call failed, as an errno.
int socket_errno(void);
// The same in words.
Error socket_cause(void);
// Keeps the system from holding much more than `size` bytes that it could not yet send.
void socket_limit_unsent(int socket, int size);
// Lets a server take its port again at once after a restart.
bool socket_allow_rebind(int socket);
// As send, with no signal if the far end has gone.
int socket_send(int socket, const void *bytes, size_t size);
// Whether a send or a receive that just failed may yet succeed.
bool socket_is_only_busy(int socket);

static inline bool socket_set(int socket, int level, int option, int value)
{
    return setsockopt(socket, level, option, (const void *)&value, sizeof value) == 0;
}

// A socket for the caller to bind to `*address`, or -1. For :: it takes IPv4 too, and on a machine
// without IPv6 `*address` becomes 0.0.0.0.
int socket_for(Address *address, int type);

// As address_own_networks, for AF_INET or AF_INET6.
int networks_of_family(int family, Network *networks, int max);
// `prefix_bits` counts within the address's own family.
Network network_around(Address own, int prefix_bits, uint32_t link, bool can_broadcast);
