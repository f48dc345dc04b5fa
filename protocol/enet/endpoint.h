// What the server and the client share: the socket, and each peer's route. Reliable messages go
// through ENet. State messages have no use for it, and are datagrams of our own.
#pragma once

#include "common/platform/udp.h"
#include "protocol/enet/adapter.h"
#include "protocol/enet/cookie.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/enet/packet_filter.h"
#include "protocol/transport/peer_table.h"

// Beside the slot of the same number.
typedef struct {
    PeerRoute route;     // Neither ENet nor the owner knows it, so it is free to change.
    uint16_t far_number; // What the other end calls this connection.
    ReorderWindow window;
    uint32_t cookie, connect_id; // Of the connect. A client knows only the first.
    Micros heard_at;
    bool is_streaming;        // What was last heard was a state message, so another is soon due.
    bool has_been_sent_state; // Since the last sweep.
    bool is_flowing;          // Both were so at the last sweep.
} UdpPeer;

typedef struct Endpoint Endpoint;

typedef struct {
    const TransportOps *ops;
    // Is given each datagram that is from no peer. Returns the peer that it opens, or -1.
    int (*on_stranger)(Endpoint *endpoint, Arrival *arrival);
    // Whether a bundle of the kind below is from the relay of this end.
    bool (*is_relay)(Endpoint *endpoint, const BundleReader *reader);
    BundleKind bundles;
    // May be NULL. Sees each other datagram first, and returns whether it took it.
    bool (*intercept)(Endpoint *endpoint, Datagram *datagram);
    int reads_max;   // Datagrams, in one `receive`.
    int batch_size;  // Datagrams, in one system call.
    int reorder_max; // How many reliable messages of a channel may wait for a lost one.
    int buffer_size; // Of the socket, each way.
    Rate datagrams;  // From one peer.
} EndpointKind;

struct Endpoint {
    PeerTable table;
    const EndpointKind *kind;
    int socket; // -1 with a pipe.
    DatagramPipe pipe;
    Adapter *adapter;
    UdpPeer *peers;
    Datagram *incoming, *outgoing; // A batch of each.
    int incoming_count, incoming_at, outgoing_count;
    int reads_left;
    BundleReader bundle;
};

bool endpoint_open(Endpoint *endpoint, const EndpointKind *kind, Address address, int peer_limit,
                   Error *error);
bool endpoint_open_pipe(Endpoint *endpoint, const EndpointKind *kind, DatagramPipe pipe,
                        int peer_limit, Error *error);
void endpoint_shut(Endpoint *endpoint);

// Readies a free slot for the connection that ENet is about to put there.
UdpPeer *endpoint_take_slot(Endpoint *endpoint, int peer, const PeerRoute *route, Micros patience);
// A PeerDrop. Only a peer that stopped reading is told.
void endpoint_drop(PeerTable *table, int peer, CloseReason reason);

// These leave at the end of the present `receive`, or at the next `flush`.
Outlet endpoint_outlet(Endpoint *endpoint);
void endpoint_send_datagram(void *endpoint, const PeerRoute *to, const uint8_t *bytes, size_t size);
void endpoint_send_oob(Endpoint *endpoint, const PeerRoute *to, OutOfBandPacket oob);
void endpoint_send_batch(Endpoint *endpoint);

// Members of TransportOps.
void endpoint_receive(Transport *transport, Micros now);
void endpoint_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                   size_t size);
void endpoint_flush(Transport *transport);
void endpoint_close(Transport *transport, int peer, CloseReason reason);
PeerInfo endpoint_peer_info(const Transport *transport, int peer);
