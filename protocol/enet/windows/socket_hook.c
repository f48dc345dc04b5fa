// Stands between ENet and Winsock, by the linker's --wrap. ENet has no socket but the adapter's.
#include "protocol/enet/adapter.h"

int __wrap_enet_socket_send(ENetSocket socket, const ENetAddress *to, ENetBuffer *buffers,
                            size_t count);
int __wrap_enet_socket_receive(ENetSocket socket, ENetAddress *from, ENetBuffer *buffers,
                               size_t count);

void socket_hook_install(ENetSocket *socket)
{
    enet_socket_destroy(*socket);
    *socket = (ENetSocket)ADAPTER_SOCKET;
}

int __wrap_enet_socket_send(ENetSocket socket, const ENetAddress *to, ENetBuffer *buffers,
                            size_t count)
{
    (void)socket;
    return (int)adapter_on_send(to->host, buffers, count);
}

int __wrap_enet_socket_receive(ENetSocket socket, ENetAddress *from, ENetBuffer *buffers,
                               size_t count)
{
    (void)socket;
    (void)count;
    from->port = 0;
    return (int)adapter_on_receive(&from->host, buffers->data);
}
