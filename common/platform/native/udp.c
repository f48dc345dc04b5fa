#include "common/platform/udp.h"

#include <errno.h>

#include "common/platform/native/socket_address.h"

static void explain_bind_failure(Address address, Error *error)
{
    if (socket_errno() == EADDRINUSE) {
        error_set(error, "UDP port %u is already in use; is another server running?", address.port);
        return;
    }
    Error cause = socket_errno() == EADDRNOTAVAIL
                      ? (Error){"this machine does not have that address"}
                      : socket_cause();
    error_set(error, "cannot listen on %s, port %u: %s", address_host_text(address).text,
              address.port, cause.text);
}

int udp_open(Address address, Error *error)
{
    int descriptor = socket_for(&address, SOCK_DGRAM);
    SocketAddress local = socket_address_of(address);
    if (descriptor < 0) {
        error_set(error, "cannot open a UDP socket: %s", socket_cause().text);
    } else if (bind(descriptor, &local.any, socket_address_size(&local)) != 0) {
        explain_bind_failure(address, error);
        socket_close(descriptor);
        return -1;
    }
    return descriptor;
}

void udp_close(int socket)
{
    socket_close(socket);
}

uint16_t udp_port(int socket)
{
    SocketAddress local = {.ipv6 = {0}};
    getsockname(socket, &local.any, &(socklen_t){sizeof local});
    return address_from_system(&local.any).port;
}

void udp_allow_broadcast(int socket)
{
    socket_set(socket, SOL_SOCKET, SO_BROADCAST, 1);
}

void udp_set_buffers(int socket, int size)
{
    socket_set(socket, SOL_SOCKET, SO_RCVBUF, size);
    socket_set(socket, SOL_SOCKET, SO_SNDBUF, size);
}

// Connecting a UDP socket sends nothing, but has the system choose its source.
void udp_simplify_route(UdpRoute *route)
{
    Address to = route->remote;
    int probe = socket_for(&to, SOCK_DGRAM);
    if (probe < 0) {
        return;
    }
    SocketAddress remote = socket_address_of(to);
    SocketAddress local = {.ipv6 = {0}};
    if (connect(probe, &remote.any, socket_address_size(&remote)) == 0 &&
        getsockname(probe, &local.any, &(socklen_t){sizeof local}) == 0 &&
        memcmp(address_from_system(&local.any).ip, route->local_ip, IP_SIZE) == 0) {
        memset(route->local_ip, 0, IP_SIZE);
    }
    socket_close(probe);
}
