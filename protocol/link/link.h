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

// How long a link waits for a first answer, for any word from a peer, and for a closing one.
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
    CLOSE_BACKLOG, // The peer stopped reading.
    CLOSE_REASON_COUNT,
} CloseReason;

typedef enum { LINK_CONNECTED, LINK_MESSAGE, LINK_CLOSED } LinkEventType;

typedef struct {
    LinkEventType type;
    int peer; // Below the link's `peer_limit`. A client's only peer is 0.
    Channel channel;
    const uint8_t *bytes; // Valid until the next call of `link_next` or `link_receive`.
    size_t size;
    CloseReason reason;
} LinkEvent;

enum { SERVER_KEY_SIZE = 32 };

// The public half of a server's long-term key.
typedef struct {
    uint8_t bytes[SERVER_KEY_SIZE];
} ServerKey;

typedef struct {
    Address address;
    int round_trip_ms;
    int loss_per_mille; // On a sealed link: of the state messages that the peer lately sent.
    ServerKey key;      // On a client's sealed link: whom the handshake proved the server to be.
    int version;        // On a client's link: the protocol that the server said it speaks, or 0.
} PeerInfo;

typedef struct {
    uint64_t bytes_in, bytes_out; // UDP payload.
    uint64_t datagrams_in, datagrams_out;
    uint64_t bad_seals;
    uint64_t bad_cookies;
    uint64_t refusals[CLOSE_REASON_COUNT];
} LinkStats;

static inline LinkStats link_stats_sum(LinkStats a, LinkStats b)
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

typedef struct Link Link;

typedef struct {
    // Takes in a bounded batch of what has arrived, and runs timers. Never blocks.
    void (*receive)(Link *link, Micros now);
    bool (*next)(Link *link, LinkEvent *event);
    // Queues a message of at least one byte. A peer that has gone is ignored.
    void (*send)(Link *link, int peer, Channel channel, const uint8_t *bytes, size_t size);
    void (*flush)(Link *link);
    // Counts a peer as a player, or returns false if there is no room. Until then a newcomer may
    // take its place. The seal does this for its owner.
    bool (*admit)(Link *link, int peer);
    // Delivers what is queued, then ends the connection. No further event names the peer until its
    // number is used again.
    void (*close)(Link *link, int peer, CloseReason reason);
    PeerInfo (*peer_info)(const Link *link, int peer);
    LinkStats (*stats)(const Link *link);
    // True with no connection open, opening or closing: the owner may sleep until a datagram comes.
    bool (*is_idle)(const Link *link);
    // To peers that were not closed first, this looks like a timeout.
    void (*free)(Link *link);
} LinkOps;

// The first member of each implementation.
struct Link {
    const LinkOps *ops;
    int peer_limit;
};

static inline void link_receive(Link *link, Micros now)
{
    link->ops->receive(link, now);
}

static inline bool link_next(Link *link, LinkEvent *event)
{
    return link->ops->next(link, event);
}

static inline void link_send(Link *link, int peer, Channel channel, const uint8_t *bytes,
                             size_t size)
{
    link->ops->send(link, peer, channel, bytes, size);
}

static inline void link_flush(Link *link)
{
    link->ops->flush(link);
}

static inline bool link_admit(Link *link, int peer)
{
    return link->ops->admit(link, peer);
}

static inline void link_close(Link *link, int peer, CloseReason reason)
{
    link->ops->close(link, peer, reason);
}

static inline PeerInfo link_peer_info(const Link *link, int peer)
{
    return link->ops->peer_info(link, peer);
}

static inline LinkStats link_stats(const Link *link)
{
    return link->ops->stats(link);
}

static inline bool link_is_idle(const Link *link)
{
    return link->ops->is_idle(link);
}

static inline void link_free(Link *link)
{
    if (link) {
        link->ops->free(link);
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
