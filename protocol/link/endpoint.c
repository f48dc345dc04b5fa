#include "protocol/link/endpoint.h"

#include <assert.h>
#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/link/address.h"
#include "protocol/link/enet_link.h"
#include "protocol/link/sieve.h"
#include "protocol/link/udp.h"

#define SWEEP_INTERVAL (100 * MILLISECOND)

enum {
    BATCH_SIZE = 256, // The most datagrams that one service call reads.
    // Anything longer, ENet would split into fragments.
    PACKET_MAX = DATAGRAM_MAX - sizeof(ENetProtocolHeader) - sizeof(ENetProtocolSendFragment),
    PACKET_OVERHEAD = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
    BACKLOG_MAX = 512 * 1024,
    FLUSH_TRIES = 16,
    PING_MS = 1000,
    PING_EARLY_MS = 100,
    BACKOFF_MAX_MS = 250,
    // ENet times out by the wall clock, which can jump. Our own deadlines do that job.
    NEVER_MS = 24 * 60 * 60 * 1000,
};

// --- Slots

void endpoint_take_slot(Endpoint *endpoint, int peer, Micros patience)
{
    endpoint->slots[peer] = (Slot){.taken_at = endpoint->now, .deadline = endpoint->now + patience};
    // ENet walks every slot several times a tick, so it is told only of those up to the last in
    // use.
    if (endpoint->host->peerCount <= (size_t)peer) {
        endpoint->host->peerCount = (size_t)peer + 1;
    }
}

static void hide_free_slots(ENetHost *host)
{
    while (host->peerCount > 0 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        host->peerCount--;
    }
}

static void report_end(Endpoint *endpoint, int peer, CloseReason reason)
{
    Slot *slot = &endpoint->slots[peer];
    if (slot->is_open) {
        inbox_put(&endpoint->inbox,
                  (LinkEvent){.type = LINK_CLOSED, .peer = peer, .reason = reason});
    }
    slot->is_open = slot->is_admitted = false;
}

void endpoint_drop(Endpoint *endpoint, int peer, CloseReason reason)
{
    enet_peer_reset(&endpoint->host->peers[peer]);
    report_end(endpoint, peer, reason);
}

// ENet takes a rise in delay for congestion and drops snapshots. It also doubles its wait after
// each loss, until a few in a row hold a channel up for many seconds.
static void restrain(ENetPeer *peer)
{
    peer->packetThrottle = ENET_PEER_PACKET_THROTTLE_SCALE;
    peer->packetThrottleDeceleration = 0;
    enet_uint32 wait_max = peer->roundTripTime + 4 * peer->roundTripTimeVariance + BACKOFF_MAX_MS;
    ENetList *sent = &peer->sentReliableCommands;
    for (ENetListIterator at = enet_list_begin(sent); at != enet_list_end(sent); at = at->next) {
        ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
        if (command->roundTripTimeout > wait_max) {
            command->roundTripTimeout = wait_max;
        }
    }
    peer->nextTimeout = peer->host->serviceTime;
}

static void sweep_slot(Endpoint *endpoint, int number)
{
    ENetPeer *peer = &endpoint->host->peers[number];
    const Slot *slot = &endpoint->slots[number];
    if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
        return;
    }
    if (slot->is_stalled) {
        endpoint->stats.refusals[CLOSE_BACKLOG]++;
        enet_peer_disconnect_now(peer, CLOSE_BACKLOG);
        report_end(endpoint, number, CLOSE_BACKLOG);
    } else if (endpoint->now >= slot->deadline) {
        endpoint_drop(endpoint, number, CLOSE_TIMEOUT);
    } else {
        restrain(peer);
    }
}

// --- Receiving

static void take_connect(Endpoint *endpoint, ENetPeer *peer)
{
    Slot *slot = &endpoint->slots[peer->incomingPeerID];
    slot->is_open = true;
    slot->deadline = endpoint->now + SILENCE_PATIENCE;
    enet_peer_timeout(peer, 0, NEVER_MS, NEVER_MS);
    enet_peer_ping_interval(peer, PING_MS);
    restrain(peer);
    inbox_put(&endpoint->inbox, (LinkEvent){.type = LINK_CONNECTED, .peer = peer->incomingPeerID});
}

static void take_events(Endpoint *endpoint)
{
    ENetEvent event;
    while (enet_host_check_events(endpoint->host, &event) > 0) {
        int peer = event.peer->incomingPeerID;
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            inbox_put(&endpoint->inbox, (LinkEvent){.type = LINK_MESSAGE,
                                                    .peer = peer,
                                                    .channel = event.channelID,
                                                    .bytes = event.packet->data,
                                                    .size = event.packet->dataLength});
            enet_packet_destroy(event.packet);
        } else if (event.type == ENET_EVENT_TYPE_CONNECT) {
            take_connect(endpoint, event.peer);
        } else {
            report_end(endpoint, peer, close_reason_from_wire(event.data));
        }
    }
}

static bool pass_from_peer(Endpoint *endpoint, const ENetPeer *peer)
{
    Slot *slot = &endpoint->slots[peer->incomingPeerID];
    if (!bucket_take(&slot->datagrams, endpoint->kind->datagrams, endpoint->now)) {
        return false;
    }
    if (slot->is_open) {
        slot->deadline = endpoint->now + SILENCE_PATIENCE;
    }
    endpoint->host->receivedDataLength = sieve_passing_size(peer, endpoint->kind->reorder_max);
    return true;
}

// Sees each datagram before ENet does, and returns 1 to keep it from ENet.
static int intercept(ENetHost *host, ENetEvent *unused)
{
    (void)unused;
    Endpoint *endpoint = host->peers[0].data;
    // Until its events are taken, ENet refuses a new peer's first message and lets a disconnect
    // destroy the last ones.
    take_events(endpoint);
    const ENetPeer *peer = sieve_sender(host);
    if (peer) {
        return !pass_from_peer(endpoint, peer);
    }
    return !endpoint->kind->on_stranger(endpoint, address_from_enet(host->receivedAddress),
                                        host->receivedData, host->receivedDataLength);
}

// ENet's own counters would wrap.
static void take_counts(Endpoint *endpoint)
{
    ENetHost *host = endpoint->host;
    endpoint->stats.bytes_in += host->totalReceivedData;
    endpoint->stats.bytes_out += host->totalSentData;
    endpoint->stats.datagrams_in += host->totalReceivedPackets;
    endpoint->stats.datagrams_out += host->totalSentPackets;
    host->totalReceivedData = host->totalSentData = 0;
    host->totalReceivedPackets = host->totalSentPackets = 0;
}

void endpoint_receive(Link *link, Micros now)
{
    Endpoint *endpoint = (Endpoint *)link;
    ENetHost *host = endpoint->host;
    endpoint->now = now;
    // Holds off ENet's sharing of bandwidth, which writes to every peer whenever one comes or goes.
    host->bandwidthThrottleEpoch = enet_time_get();

    bool has_more = true;
    for (int batch = 0; has_more && batch < endpoint->kind->batches_max; batch++) {
        // A failure concerns one datagram, and the next call carries on past it.
        has_more = enet_host_service(host, NULL, 0) < 0 || host->totalReceivedPackets >= BATCH_SIZE;
        take_counts(endpoint);
    }
    take_events(endpoint);

    if (now >= endpoint->sweep_at) {
        endpoint->sweep_at = now + SWEEP_INTERVAL;
        for (int peer = 0; peer < (int)host->peerCount; peer++) {
            sweep_slot(endpoint, peer);
        }
    }
    hide_free_slots(host);
}

bool endpoint_next(Link *link, LinkEvent *event)
{
    return inbox_next(&((Endpoint *)link)->inbox, event);
}

// --- Sending

void endpoint_send_datagram(Endpoint *endpoint, Address to, const uint8_t *bytes, size_t size)
{
    if (udp_send(endpoint->host->socket, to, bytes, size)) {
        endpoint->stats.bytes_out += size;
        endpoint->stats.datagrams_out++;
    }
}

void endpoint_send_note(Endpoint *endpoint, Address to, NoteKind kind, uint32_t token,
                        uint32_t value)
{
    uint8_t bytes[COOKIE_REQUEST_SIZE];
    size_t size = note_write((Note){kind, PROTOCOL_VERSION, token, value}, bytes);
    endpoint_send_datagram(endpoint, to, bytes, size);
}

static void settle_backlog(ENetPacket *packet)
{
    Slot *slot = packet->userData;
    slot->backlog -= packet->dataLength + PACKET_OVERHEAD;
}

// A ping that is nearly due rides with a message, to save a datagram of its own.
static void ping_early(ENetPeer *peer)
{
    if (peer->host->serviceTime - peer->lastReceiveTime >= PING_MS - PING_EARLY_MS &&
        enet_list_empty(&peer->sentReliableCommands) && enet_list_empty(&peer->outgoingCommands)) {
        enet_peer_ping(peer);
    }
}

void endpoint_send(Link *link, int peer, Channel channel, const uint8_t *bytes, size_t size)
{
    assert(size > 0 && size <= PACKET_MAX);
    Endpoint *endpoint = (Endpoint *)link;
    Slot *slot = &endpoint->slots[peer];
    if (!slot->is_open || !inbox_is_current(&endpoint->inbox, peer)) {
        return;
    }
    slot->is_stalled |= slot->backlog > BACKLOG_MAX;
    if (slot->is_stalled) {
        return;
    }
    bool is_state = channel == CHANNEL_STATE;
    ENetPacket *packet = enet_packet_create(
        bytes, size, is_state ? ENET_PACKET_FLAG_UNSEQUENCED : ENET_PACKET_FLAG_RELIABLE);
    assert(packet);
    packet->userData = slot;
    packet->freeCallback = settle_backlog;
    slot->backlog += size + PACKET_OVERHEAD;
    if (is_state) {
        ping_early(&endpoint->host->peers[peer]);
    }
    if (enet_peer_send(&endpoint->host->peers[peer], channel, packet) < 0) {
        enet_packet_destroy(packet);
    }
}

void endpoint_flush(Link *link)
{
    Endpoint *endpoint = (Endpoint *)link;
    // One peer's send error ends ENet's pass over the rest, and only errno tells of it.
    for (int try = 0; try < FLUSH_TRIES; try++) {
        errno = 0;
        enet_host_flush(endpoint->host);
        if (errno == 0 || errno == EAGAIN) {
            break;
        }
    }
    take_counts(endpoint);
}

void endpoint_close(Link *link, int peer, CloseReason reason)
{
    Endpoint *endpoint = (Endpoint *)link;
    Slot *slot = &endpoint->slots[peer];
    if (slot->is_open && inbox_is_current(&endpoint->inbox, peer)) {
        slot->is_open = slot->is_admitted = false;
        slot->is_closing = true;
        slot->reason = reason;
        slot->deadline = endpoint->now + CLOSE_PATIENCE;
        enet_peer_disconnect_later(&endpoint->host->peers[peer], reason);
    }
    inbox_forget(&endpoint->inbox, peer);
}

// --- The host

static bool explain_failure(const Address *address, Error *error)
{
    if (!address) {
        return error_set(error, "cannot open a UDP socket: %s", strerror(errno));
    }
    if (errno == EADDRINUSE) {
        return error_set(error, "UDP port %u is already in use; is another server running?",
                         address->port);
    }
    const char *cause =
        errno == EADDRNOTAVAIL ? "this machine does not have that address" : strerror(errno);
    return error_set(error, "cannot listen on %s: %s", address_text(*address).text, cause);
}

bool endpoint_open(Endpoint *endpoint, const EndpointKind *kind, const Address *address,
                   int slot_count, Error *error)
{
    ENetAddress bound = address_to_enet(address ? *address : (Address){0});
    ENetHost *host = enet_initialize() == 0
                         ? enet_host_create(&bound, (size_t)slot_count, CHANNEL_COUNT, 0, 0)
                         : NULL;
    if (!host) {
        return explain_failure(address, error);
    }
    if (!sieve_attach(host->socket, error)) {
        enet_host_destroy(host);
        return false;
    }
    fcntl(host->socket, F_SETFD, FD_CLOEXEC);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_BROADCAST, 0);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_RCVBUF, kind->buffer_size);
    enet_socket_set_option(host->socket, ENET_SOCKOPT_SNDBUF, kind->buffer_size);
    host->mtu = DATAGRAM_MAX;
    host->maximumPacketSize = PACKET_MAX;
    // More than the sieve lets wait, because once this is full the missing message is refused too.
    host->maximumWaitingData = (size_t)kind->reorder_max * CHANNEL_COUNT * PACKET_MAX;
    host->intercept = intercept;
    host->peers[0].data = endpoint; // The intercept has no pointer of its own.
    host->peerCount = 0;

    *endpoint = (Endpoint){
        .link = {kind->ops, slot_count},
        .kind = kind,
        .host = host,
        .slots = NEW_ARRAY(Slot, slot_count),
        .inbox = inbox_new(slot_count),
    };
    return true;
}

void endpoint_shut(Endpoint *endpoint)
{
    ENetHost *host = endpoint->host;
    endpoint_flush(&endpoint->link);
    take_events(endpoint);
    // From the top, so that the flush inside each disconnect has ever fewer slots to walk.
    for (; host->peerCount > 0; host->peerCount--) {
        const Slot *slot = &endpoint->slots[host->peerCount - 1];
        enet_peer_disconnect_now(&host->peers[host->peerCount - 1],
                                 slot->is_closing ? slot->reason : CLOSE_TIMEOUT);
    }
    enet_host_destroy(host);
    inbox_free(&endpoint->inbox);
    free(endpoint->slots);
}

PeerInfo endpoint_peer_info(const Link *link, int peer)
{
    const ENetPeer *known = &((const Endpoint *)link)->host->peers[peer];
    return (PeerInfo){.address = address_from_enet(known->address),
                      .round_trip_ms = (int)known->roundTripTime};
}

LinkStats endpoint_stats(const Link *link)
{
    return ((const Endpoint *)link)->stats;
}

bool endpoint_is_idle(const Link *link)
{
    const Endpoint *endpoint = (const Endpoint *)link;
    return endpoint->host->peerCount == 0 && inbox_is_empty(&endpoint->inbox);
}

uint16_t enet_link_port(const Link *link)
{
    return ((const Endpoint *)link)->host->address.port;
}

int enet_link_socket(const Link *link)
{
    return ((const Endpoint *)link)->host->socket;
}
