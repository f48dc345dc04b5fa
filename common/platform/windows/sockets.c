#include "common/platform/native/sockets.h"

#include <errno.h>
#include <mswsock.h>

#include "common/platform/tcp.h"
#include "common/platform/windows/win32.h"

int socket_open(int family, int type)
{
    SOCKET made =
        WSASocketW(family, type, 0, NULL, 0, WSA_FLAG_OVERLAPPED | WSA_FLAG_NO_HANDLE_INHERIT);
    if (made == INVALID_SOCKET) {
        return -1;
    }
    ioctlsocket(made, (long)FIONBIO, &(u_long){1});
    if (type == SOCK_DGRAM) {
        // Or an answer to a player who has gone would make the next receive fail.
        BOOL is_told = FALSE;
        WSAIoctl(made, SIO_UDP_CONNRESET, &is_told, sizeof is_told, NULL, 0, &(DWORD){0}, NULL,
                 NULL);
    }
    return (int)made;
}

// It takes after its listener.
int socket_accept(int listener, SocketAddress *from)
{
    return (int)accept(listener, &from->any, &(int){sizeof *from});
}

void socket_close(int socket)
{
    closesocket(socket);
}

int socket_errno(void)
{
    switch (WSAGetLastError()) {
    case WSAEADDRINUSE:
        return EADDRINUSE;
    case WSAEADDRNOTAVAIL:
        return EADDRNOTAVAIL;
    case WSAEAFNOSUPPORT:
        return EAFNOSUPPORT;
    case WSAEMFILE:
        return EMFILE;
    case WSAENOBUFS:
        return ENOBUFS;
    default:
        return EIO;
    }
}

Error socket_cause(void)
{
    return win32_cause(WSAGetLastError());
}

void socket_limit_unsent(int socket, int size)
{
    socket_set(socket, SOL_SOCKET, SO_SNDBUF, size);
}

// Windows does so unasked. Its SO_REUSEADDR would let two servers share a port.
bool socket_allow_rebind(int socket)
{
    (void)socket;
    return true;
}

int socket_send(int socket, const void *bytes, size_t size)
{
    return send(socket, bytes, (int)size, 0);
}

static int state_of(int socket)
{
    WSAPOLLFD wait = {.fd = socket, .events = POLLOUT};
    WSAPoll(&wait, 1, 0);
    return wait.revents;
}

// A socket is "not connected" both while it connects and once that has failed.
bool socket_is_only_busy(int socket)
{
    int cause = WSAGetLastError();
    return cause == WSAEWOULDBLOCK ||
           (cause == WSAENOTCONN && !(state_of(socket) & (POLLERR | POLLHUP | POLLNVAL)));
}

// Windows tells only when it holds as much as it may.
bool tcp_has_unsent(int socket)
{
    return state_of(socket) == 0;
}

void tcp_finish(int socket)
{
    shutdown(socket, SD_SEND);
}
