// Stands between ENet and the kernel, and leaves every socket but the adapter's alone.
//
// Replacing enet_socket_send and enet_socket_receive would be neater, but a library that is linked
// with -Bsymbolic-functions, as Ubuntu's are, goes on calling its own.
#include <netinet/in.h>
#include <sys/socket.h>
#include <sys/syscall.h>
#include <unistd.h>

#include "protocol/enet/adapter.h"

void socket_hook_install(ENetSocket *socket)
{
    enet_socket_destroy(*socket);
    *socket = ADAPTER_SOCKET;
}

ssize_t sendmsg(int fd, const struct msghdr *message, int flags)
{
    if (fd != ADAPTER_SOCKET) {
        return syscall(SYS_sendmsg, fd, message, flags);
    }
    const struct sockaddr_in *to = message->msg_name;
    return (ssize_t)adapter_on_send(to->sin_addr.s_addr, (ENetBuffer *)message->msg_iov,
                                    message->msg_iovlen);
}

ssize_t recvmsg(int fd, struct msghdr *message, int flags)
{
    if (fd != ADAPTER_SOCKET) {
        return syscall(SYS_recvmsg, fd, message, flags);
    }
    struct sockaddr_in *from = message->msg_name;
    *from = (struct sockaddr_in){.sin_family = AF_INET};
    return (ssize_t)adapter_on_receive(&from->sin_addr.s_addr, message->msg_iov->iov_base);
}
