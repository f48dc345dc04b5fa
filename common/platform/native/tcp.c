#include "common/platform/tcp.h"

#include <errno.h>

#include "common/platform/native/socket_address.h"
#include "common/platform/udp.h"

// Left to itself, the system would hold megabytes for each reader that has stalled.
enum { UNSENT_MAX = 32 * 1024 };

// A listener's sockets inherit these.
static int open_socket(Address *address)
{
    int descriptor = socket_for(address, SOCK_STREAM);
    if (descriptor >= 0) {
        socket_set(descriptor, IPPROTO_TCP, TCP_NODELAY, 1);
        socket_limit_unsent(descriptor, UNSENT_MAX);
    }
    return descriptor;
}

int tcp_listen(Address address, Error *error)
{
    int descriptor = open_socket(&address);
    SocketAddress local = socket_address_of(address);
    if (descriptor >= 0 && socket_allow_rebind(descriptor) &&
        bind(descriptor, &local.any, socket_address_size(&local)) == 0 &&
        listen(descriptor, SOMAXCONN) == 0) {
        return descriptor;
    }
    error_set(error, "cannot listen on TCP port %u of %s: %s", address.port,
              address_host_text(address).text, socket_cause().text);
    if (descriptor >= 0) {
        socket_close(descriptor);
    }
    return TCP_ENDED;
}

int tcp_connect(Address address, Error *error)
{
    int descriptor = open_socket(&address);
    if (descriptor < 0) {
        error_set(error, "cannot open a TCP socket: %s", socket_cause().text);
        return TCP_ENDED;
    }
    SocketAddress remote = socket_address_of(address);
    (void)connect(descriptor, &remote.any, socket_address_size(&remote));
    return descriptor;
}

int tcp_accept(int listener, Address *from)
{
    SocketAddress remote = {.ipv6 = {0}};
    int descriptor = socket_accept(listener, &remote);
    if (descriptor < 0) {
        int cause = socket_errno();
        bool has_no_room =
            cause == EMFILE || cause == ENFILE || cause == ENOBUFS || cause == ENOMEM;
        return has_no_room ? TCP_ENDED : TCP_NOBODY;
    }
    *from = address_from_system(&remote.any);
    return descriptor;
}

uint16_t tcp_port(int socket)
{
    return udp_port(socket); // The system is asked in the same way.
}

static int failure(int socket)
{
    return socket_is_only_busy(socket) ? 0 : TCP_ENDED;
}

int tcp_send(int socket, const void *bytes, size_t size)
{
    int sent = socket_send(socket, bytes, size);
    return sent < 0 ? failure(socket) : sent;
}

int tcp_receive(int socket, void *bytes, size_t size)
{
    int received = (int)recv(socket, bytes, (int)size, 0);
    if (received == 0) {
        return TCP_ENDED;
    }
    return received < 0 ? failure(socket) : received;
}

void tcp_close(int socket)
{
    socket_close(socket);
}
