// What the listening and the dialling ENet link share: the host, its slots and their timers.
// Each makes this its first member, and says what becomes of datagrams from outside a connection.
#pragma once

#include <enet/enet.h>

#include "common/base/bucket.h"
#include "common/base/error.h"
#include "protocol/link/cookie.h"
#include "protocol/link/inbox.h"
#include "protocol/link/udp.h"

enum {
    // Anything longer, ENet would split into fragments.
    PACKET_MAX = DATAGRAM_MAX - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
    PING_MS = 1000,
};

// Our side of the ENetPeer of the same number.
typedef struct {
    Micros taken_at;
    Micros deadline;
    size_t backlog; // Memory held by messages that are unsent or unacknowledged.
    Bucket datagrams;
    bool is_open; // Connected, and the owner is owed word of the end.
    bool is_admitted;
    bool is_stalled;
    bool is_closing;
    CloseReason reason; // Why it is closing.
} Slot;

typedef struct Endpoint Endpoint;

typedef struct {
    const LinkOps *ops;
    // Is given each datagram that is from no peer. Returns whether ENet should read it too.
    bool (*on_stranger)(Endpoint *endpoint, Address from, uint8_t *bytes, size_t size);
    int reads_max;  // Datagrams, in one `receive`.
    int passes_max; // Of ENet's, in one `receive`. Each walks every slot.
    int outbox_max;
    int reorder_max; // How many reliable messages of a channel may wait for a lost one.
    int buffer_size; // Of the socket, each way.
    Rate datagrams;  // From one peer.
} EndpointKind;

struct Endpoint {
    Link link;
    const EndpointKind *kind;
    ENetHost *host;
    Slot *slots;
    Inbox inbox;
    // Those that take the shortcut. Sending them together is kinder to the caches.
    Datagram *outbox;
    int outbox_count;
    LinkStats stats;
    Micros now;
    Micros sweep_at;
};

// `address` is NULL for any port.
bool endpoint_open(Endpoint *endpoint, const EndpointKind *kind, const Address *address,
                   int slot_count, Error *error);
void endpoint_shut(Endpoint *endpoint);

// Readies a free slot for the connection that ENet is about to put there.
void endpoint_take_slot(Endpoint *endpoint, int peer, Micros patience);
// Frees a slot at once, with no word to the peer.
void endpoint_drop(Endpoint *endpoint, int peer, CloseReason reason);

// Sees each datagram before ENet does, and returns 1 to keep it from ENet.
int endpoint_intercept(ENetHost *host, ENetEvent *unused);
// These move ENet's events to the inbox, and its counts to the stats.
void endpoint_take_events(Endpoint *endpoint);
// Call before each pass of ENet's. Returns the time, as ENet counts it.
enet_uint32 endpoint_set_clock(const Endpoint *endpoint);
void endpoint_take_counts(Endpoint *endpoint);

void endpoint_send_datagram(Endpoint *endpoint, Address to, const uint8_t *bytes, size_t size);
void endpoint_send_note(Endpoint *endpoint, Address to, NoteKind kind, uint32_t token,
                        uint32_t value);

// Members of LinkOps.
void endpoint_receive(Link *link, Micros now);
bool endpoint_next(Link *link, LinkEvent *event);
void endpoint_send(Link *link, int number, Channel channel, const uint8_t *bytes, size_t size);
void endpoint_flush(Link *link);
void endpoint_close(Link *link, int peer, CloseReason reason);
PeerInfo endpoint_peer_info(const Link *link, int peer);
LinkStats endpoint_stats(const Link *link);
bool endpoint_is_idle(const Link *link);

static inline Address address_from_enet(ENetAddress address)
{
    return (Address){ENET_NET_TO_HOST_32(address.host), address.port};
}

static inline ENetAddress address_to_enet(Address address)
{
    return (ENetAddress){ENET_HOST_TO_NET_32(address.host), address.port};
}

// A later version may know more reasons than this one.
static inline CloseReason close_reason_from_wire(uint32_t number)
{
    return number < CLOSE_REASON_COUNT ? (CloseReason)number : CLOSE_GOODBYE;
}
