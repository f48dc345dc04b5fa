// Messages to and from peers. Each transport implements it, as does the tests' seeded network, and
// the seal wraps any of them; the server and the client know only this.
#pragma once

#include "common/base/basics.h"
#include "common/base/micros.h"
#include "common/platform/network.h"

enum {
    PROTOCOL_VERSION = 2,
    DEFAULT_PORT = 27415,
    LAN_PORT_COUNT = 8, // The LAN is searched on this many ports, from the default one up.
    // What is left of one datagram after ENet's headers and the seal.
    MESSAGE_MAX = 1140,
};

// How long a transport waits for a first answer, for any word from a peer, and for a closing one.
#define CONNECT_PATIENCE (5 * SECOND)
#define SILENCE_PATIENCE (10 * SECOND)
#define CLOSE_PATIENCE (5 * SECOND)

typedef enum {
    CHANNEL_CONTROL, // Reliable and in order.
    CHANNEL_EVENTS,  // The same, but never waiting behind a level download.
    CHANNEL_STATE,   // Commands and snapshots: may be lost, and may arrive in any order.
    CHANNEL_COUNT,
} Channel;

// Why a connection ended. The numbers travel, and never change.
typedef enum {
    CLOSE_TIMEOUT,
    CLOSE_GOODBYE,
    CLOSE_SILENT, // Nothing ever answered.
    CLOSE_VERSION,
    CLOSE_FULL,
    CLOSE_ADDRESS_LIMIT,
    CLOSE_RATE_LIMIT,
    CLOSE_HANDSHAKE,
    CLOSE_BACKLOG,   // The peer stopped reading.
    CLOSE_HOST_GONE, // The meeting point does not know the invite's host.
    CLOSE_RELAY_FULL,
    CLOSE_REASON_COUNT,
} CloseReason;

typedef enum { TRANSPORT_CONNECTED, TRANSPORT_MESSAGE, TRANSPORT_CLOSED } TransportEventType;

typedef struct {
    TransportEventType type;
    int peer; // Below the transport's `peer_limit`. A client's only peer is 0.
    Channel channel;
    const uint8_t *bytes; // Valid until the next call of `transport_next` or `transport_receive`.
    size_t size;
    CloseReason reason;
} TransportEvent;

enum { SERVER_KEY_SIZE = 32 };

// The public half of a server's long-term key.
typedef struct {
    uint8_t bytes[SERVER_KEY_SIZE];
} ServerKey;

// A hash of a sealed connection's handshake: the same at its two ends, and for no other connection.
typedef struct {
    uint8_t bytes[32];
} ChannelBinding;

typedef struct {
    Address address;
    bool is_relayed;
    // At a server: something else may stand between, so the address is no proof of being near.
    bool is_indirect;
    int round_trip_ms;
    int loss_per_mille; // On a sealed transport: of the state messages that the peer lately sent.
    ServerKey key; // On a client's sealed transport: whom the handshake proved the server to be.
    ChannelBinding binding;
    int version; // On a client's transport: the protocol that the server said it speaks, or 0.
} PeerInfo;

typedef struct {
    uint64_t bytes_in, bytes_out; // UDP payload.
    uint64_t datagrams_in, datagrams_out;
    uint64_t bad_seals;
    uint64_t bad_cookies;
    uint64_t refusals[CLOSE_REASON_COUNT];
} TransportStats;

static inline TransportStats transport_stats_sum(TransportStats a, TransportStats b)
{
    a.bytes_in += b.bytes_in;
    a.bytes_out += b.bytes_out;
    a.datagrams_in += b.datagrams_in;
    a.datagrams_out += b.datagrams_out;
    a.bad_seals += b.bad_seals;
    a.bad_cookies += b.bad_cookies;
    for (int reason = 0; reason < CLOSE_REASON_COUNT; reason++) {
        a.refusals[reason] += b.refusals[reason];
    }
    return a;
}

typedef struct Transport Transport;

typedef struct {
    // Takes in a bounded batch of what has arrived, and runs timers. Never blocks.
    void (*receive)(Transport *transport, Micros now);
    bool (*next)(Transport *transport, TransportEvent *event);
    // Queues a message of at least one byte. A peer that has gone is ignored.
    void (*send)(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                 size_t size);
    void (*flush)(Transport *transport);
    // Counts a peer as a player, or returns false if there is no room. Until then a newcomer may
    // take its place. The seal does this for its owner.
    bool (*admit)(Transport *transport, int peer);
    // Delivers what is queued, then ends the connection. No further event names the peer until its
    // number is used again.
    void (*close)(Transport *transport, int peer, CloseReason reason);
    PeerInfo (*peer_info)(const Transport *transport, int peer);
    TransportStats (*stats)(const Transport *transport);
    // True with no connection open, opening or closing: the owner may sleep until a datagram comes.
    bool (*is_idle)(const Transport *transport);
    // To peers that were not closed first, this looks like a timeout.
    void (*free)(Transport *transport);
} TransportOps;

// The first member of each implementation.
struct Transport {
    const TransportOps *ops;
    int peer_limit;
};

static inline void transport_receive(Transport *transport, Micros now)
{
    transport->ops->receive(transport, now);
}

static inline bool transport_next(Transport *transport, TransportEvent *event)
{
    return transport->ops->next(transport, event);
}

static inline void transport_send(Transport *transport, int peer, Channel channel,
                                  const uint8_t *bytes, size_t size)
{
    transport->ops->send(transport, peer, channel, bytes, size);
}

static inline void transport_flush(Transport *transport)
{
    transport->ops->flush(transport);
}

static inline bool transport_admit(Transport *transport, int peer)
{
    return transport->ops->admit(transport, peer);
}

static inline void transport_close(Transport *transport, int peer, CloseReason reason)
{
    transport->ops->close(transport, peer, reason);
}

static inline PeerInfo transport_peer_info(const Transport *transport, int peer)
{
    return transport->ops->peer_info(transport, peer);
}

static inline TransportStats transport_stats(const Transport *transport)
{
    return transport->ops->stats(transport);
}

static inline bool transport_is_idle(const Transport *transport)
{
    return transport->ops->is_idle(transport);
}

static inline void transport_free(Transport *transport)
{
    if (transport) {
        transport->ops->free(transport);
    }
}

// A later version may know more reasons than this one.
static inline CloseReason close_reason_from_wire(uint32_t number)
{
    return number < CLOSE_REASON_COUNT ? (CloseReason)number : CLOSE_GOODBYE;
}

// A word for logs and metrics, and a sentence for players.
const char *close_reason_name(CloseReason reason);
const char *close_reason_text(CloseReason reason);
