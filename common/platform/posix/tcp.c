#include "common/platform/tcp.h"

#include <errno.h>
#include <linux/sockios.h>
#include <netinet/tcp.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/platform/posix/socket_address.h"
#include "common/platform/udp.h"

// Left to itself, the system would hold megabytes for each reader that has stalled.
enum { UNSENT_MAX = 32 * 1024 };

// A listener's sockets inherit these.
static int open_socket(Address *address)
{
    int descriptor = socket_for(address, SOCK_STREAM);
    if (descriptor >= 0) {
        setsockopt(descriptor, IPPROTO_TCP, TCP_NODELAY, &(int){1}, sizeof(int));
        setsockopt(descriptor, IPPROTO_TCP, TCP_NOTSENT_LOWAT, &(int){UNSENT_MAX}, sizeof(int));
    }
    return descriptor;
}

int tcp_listen(Address address, Error *error)
{
    int descriptor = open_socket(&address);
    SocketAddress local = socket_address_of(address);
    if (descriptor >= 0 &&
        setsockopt(descriptor, SOL_SOCKET, SO_REUSEADDR, &(int){1}, sizeof(int)) == 0 &&
        bind(descriptor, &local.any, socket_address_size(&local)) == 0 &&
        listen(descriptor, SOMAXCONN) == 0) {
        return descriptor;
    }
    error_set(error, "cannot listen on TCP port %u of %s: %s", address.port,
              address_host_text(address).text, strerror(errno));
    if (descriptor >= 0) {
        close(descriptor);
    }
    return TCP_ENDED;
}

int tcp_connect(Address address, Error *error)
{
    int descriptor = open_socket(&address);
    if (descriptor < 0) {
        error_set(error, "cannot open a TCP socket: %s", strerror(errno));
        return TCP_ENDED;
    }
    SocketAddress remote = socket_address_of(address);
    (void)connect(descriptor, &remote.any, socket_address_size(&remote));
    return descriptor;
}

int tcp_accept(int listener, Address *from)
{
    SocketAddress remote = {.ipv6 = {0}};
    int descriptor =
        accept4(listener, &remote.any, &(socklen_t){sizeof remote}, SOCK_NONBLOCK | SOCK_CLOEXEC);
    if (descriptor < 0) {
        bool has_no_room =
            errno == EMFILE || errno == ENFILE || errno == ENOBUFS || errno == ENOMEM;
        return has_no_room ? TCP_ENDED : TCP_NOBODY;
    }
    *from = address_from_system(&remote.any);
    return descriptor;
}

uint16_t tcp_port(int socket)
{
    return udp_port(socket); // The system is asked in the same way.
}

static int failure(void)
{
    return errno == EAGAIN || errno == EINTR ? 0 : TCP_ENDED;
}

int tcp_send(int socket, const void *bytes, size_t size)
{
    ssize_t sent = send(socket, bytes, size, MSG_NOSIGNAL);
    return sent < 0 ? failure() : (int)sent;
}

int tcp_receive(int socket, void *bytes, size_t size)
{
    ssize_t received = recv(socket, bytes, size, 0);
    if (received == 0) {
        return TCP_ENDED;
    }
    return received < 0 ? failure() : (int)received;
}

bool tcp_has_unsent(int socket)
{
    int size = 0;
    ioctl(socket, SIOCOUTQNSD, &size);
    return size > 0;
}

void tcp_finish(int socket)
{
    shutdown(socket, SHUT_WR);
}

void tcp_close(int socket)
{
    close(socket);
}
