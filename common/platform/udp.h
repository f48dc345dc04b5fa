// UDP sockets. None of these calls blocks.
#pragma once

#include "common/platform/network.h"

enum { UDP_BATCH_MAX = 64 };

// All that it takes to answer a datagram.
typedef struct {
    Address remote;
    uint8_t local_ip[IP_SIZE]; // Ours, that was called. Zeros leave the choice to the system.
} UdpRoute;

typedef struct {
    UdpRoute route;
    size_t size;
    uint8_t bytes[DATAGRAM_MAX]; // The rest of a longer one is lost.
} Datagram;

// Returns the socket, or -1. Port 0 takes a free one. A zeroed address serves IPv4 and, where the
// machine has it, IPv6.
int udp_open(Address address, Error *error);
void udp_close(int socket);
uint16_t udp_port(int socket);

void udp_allow_broadcast(int socket);
// Asks for `size` bytes each way. The system may grant less.
void udp_set_buffers(int socket, int size);
// Has `local_ip` filled in, and keeps empty and oversized datagrams from using up the buffer.
bool udp_prepare_to_serve(int socket, Error *error);

// Leaves out `local_ip` if the system would choose it anyway, which makes each datagram cheaper.
void udp_simplify_route(UdpRoute *route);

// Both take up to UDP_BATCH_MAX. One that cannot be sent is lost, and holds up no other.
void udp_send_batch(int socket, Datagram *datagrams, int count);
// Returns how many there were. Fewer than `max` means that no more are waiting.
int udp_receive_batch(int socket, Datagram *datagrams, int max);

bool udp_send(int socket, Address to, const uint8_t *bytes, size_t size);

static inline bool udp_receive(int socket, Datagram *datagram)
{
    return udp_receive_batch(socket, datagram, 1) == 1;
}
