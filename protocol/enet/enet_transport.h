// The transport over ENet and real UDP, with ENet's unsafe defaults closed.
#pragma once

#include "common/base/error.h"
#include "protocol/meet/route.h"
#include "protocol/transport/destination.h"
#include "protocol/transport/refusal_log.h"

// A datagram that starts FF FF FF FF and is not a request for a cookie: a server query.
typedef struct {
    Address from;
    const uint8_t *bytes;
    size_t size;
    uint32_t challenge; // Only a sender that can receive at `from` can learn this. Never 0 or -1.
} Query;

// Writes at most DATAGRAM_MAX bytes to `reply`, and returns how many; 0 for no answer.
typedef size_t QueryAnswer(void *context, const Query *query, uint8_t *reply);

typedef struct {
    Address address; // Port 0 takes a free one.
    int peers_max;   // Of admitted peers. The transport's `peer_limit` adds room for handshakes.
    int peers_per_address; // 0 for no limit. Loopback is exempt.
    QueryAnswer *answer;   // May be NULL. The transport limits the rate of queries.
    void *answer_context;
    RefusalWriter *log_refusal; // May be NULL. The transport limits the rate of lines.
    void *log_context;
} ListenOptions;

// What else uses a listener's socket: a meeting point, or a registration at one.
typedef struct {
    void *context;
    KeyHash server;
    // Sees each datagram first, and returns whether it took it.
    bool (*take)(void *context, Datagram *datagram, Micros now);
    // Whether to believe a bundle of guests' datagrams.
    bool (*is_relay)(void *context, Address from, uint32_t key);
    // Ends each `transport_receive`.
    void (*update)(void *context, Micros now);
} SocketSharer;

Transport *enet_transport_listen(const ListenOptions *options, Error *error);
// Tries the addresses in turn without giving up on any, and takes the first that answers. With an
// invite to a meeting point it finds the host through that, and falls back on its relay.
Transport *enet_transport_connect(const Destination *server, Error *error);

// Stands in for a socket, between a client and a meeting point in the same process.
typedef struct {
    void *context;
    void (*send)(void *context, Datagram *datagram);
    bool (*receive)(void *context, Datagram *datagram);
} DatagramPipe;

// Reaches the invite's host by the relay of the meeting point at the pipe's other end.
Transport *enet_transport_connect_by_pipe(const Destination *server, DatagramPipe pipe,
                                          Error *error);
// Whether `transport_send` takes a message of that size.
bool enet_transport_can_carry(Channel channel, size_t size);

// These take a transport made above, not a seal around one.
uint16_t enet_transport_port(const Transport *transport);
void enet_transport_share(Transport *listener, const SocketSharer *sharer);
// What is put there leaves with the transport's own datagrams.
Outlet enet_transport_outlet(Transport *transport);
// For poll(), to sleep until a datagram arrives.
int enet_transport_socket(const Transport *transport);
