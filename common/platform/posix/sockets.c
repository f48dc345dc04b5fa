#include "common/platform/native/sockets.h"

#include <errno.h>
#include <linux/sockios.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/platform/tcp.h"

int socket_open(int family, int type)
{
    return socket(family, type | SOCK_NONBLOCK | SOCK_CLOEXEC, 0);
}

int socket_accept(int listener, SocketAddress *from)
{
    return accept4(listener, &from->any, &(socklen_t){sizeof *from}, SOCK_NONBLOCK | SOCK_CLOEXEC);
}

void socket_close(int socket)
{
    close(socket);
}

int socket_errno(void)
{
    return errno;
}

Error socket_cause(void)
{
    Error cause;
    error_set(&cause, "%s", strerror(errno));
    return cause;
}

void socket_limit_unsent(int socket, int size)
{
    socket_set(socket, IPPROTO_TCP, TCP_NOTSENT_LOWAT, size);
}

bool socket_allow_rebind(int socket)
{
    return socket_set(socket, SOL_SOCKET, SO_REUSEADDR, 1);
}

int socket_send(int socket, const void *bytes, size_t size)
{
    return (int)send(socket, bytes, size, MSG_NOSIGNAL);
}

bool socket_is_only_busy(int socket)
{
    (void)socket;
    return errno == EAGAIN || errno == EINTR;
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
