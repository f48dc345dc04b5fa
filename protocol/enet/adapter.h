// ENet with no socket: it turns reliable messages into datagrams and back, and its owner carries
// them. This is the only code that reaches into ENet's structures.
#pragma once

#include <enet/enet.h>

#include "protocol/meet/route.h"

// Anything longer, ENet would split into fragments.
enum { PACKET_MAX = RELAYED_MAX - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment) };

typedef struct {
    // The next datagram for ENet and its peer, or 0. A connect is from the lowest free peer.
    size_t (*pull)(void *owner, int *peer, uint8_t bytes[DATAGRAM_MAX]);
    void (*push)(void *owner, int peer, const uint8_t *bytes, size_t size);
    // TRANSPORT_CLOSED also comes for a peer that never connected.
    void (*handle)(void *owner, TransportEvent event);
} AdapterOps;

typedef struct Adapter Adapter;

// Fails if the ENet that was loaded cannot be parted from its socket.
Adapter *adapter_new(int peer_limit, const AdapterOps *ops, void *owner, Error *error);
// Reset or disconnect every peer first.
void adapter_free(Adapter *adapter);

// Pulls until nothing is left, acknowledges, and resends what is due.
void adapter_service(Adapter *adapter, Micros now);
void adapter_flush(Adapter *adapter);
// Call several times a second. ENet doubles its wait after each loss, until a few in a row would
// hold a channel up for many seconds.
void adapter_cap_backoff(Adapter *adapter);
// While state messages flow both ways, the peer needs no pings to know that it is connected.
void adapter_note_traffic(Adapter *adapter, int peer, bool is_flowing);

// Connects peer 0.
void adapter_connect(Adapter *adapter, uint32_t cookie);
// `backlog` counts the message's memory until it is acknowledged or its peer ends.
void adapter_send(Adapter *adapter, int peer, Channel channel, const uint8_t *bytes, size_t size,
                  size_t *backlog);
int adapter_round_trip_ms(const Adapter *adapter, int peer);

// Three ways to end: after what is queued; with one datagram; and with no word. Only the first is
// followed by an event.
void adapter_disconnect_later(Adapter *adapter, int peer, CloseReason reason);
void adapter_disconnect_now(Adapter *adapter, int peer, CloseReason reason);
void adapter_reset(Adapter *adapter, int peer);

// --- For the platform's socket hook, which turns ENet's calls on this socket into these two

enum { ADAPTER_SOCKET = -2 };

// `buffers` and `bytes` are the very ones that ENet passed. `host` is that of an ENetAddress.
size_t adapter_on_send(enet_uint32 host, ENetBuffer *buffers, size_t count);
size_t adapter_on_receive(enet_uint32 *host, uint8_t *bytes);
// The hook's own. Calling it also makes sure that the hook is linked in.
void socket_hook_install(ENetSocket *socket);
