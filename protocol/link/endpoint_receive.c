// What an endpoint takes in, and the timers that it runs meanwhile.
#include <errno.h>

#include "protocol/link/endpoint.h"
#include "protocol/link/shortcut.h"
#include "protocol/link/sieve.h"

#define SWEEP_INTERVAL (100 * MILLISECOND)

enum {
    BATCH_SIZE = 256, // The most datagrams that one service call reads.
    BACKOFF_MAX_MS = 250,
    // ENet gives up after a run of lost acknowledgements. We give up only on silence.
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

void endpoint_take_events(Endpoint *endpoint)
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
    LinkEvent event;
    if (shortcut_read(peer, &event)) {
        inbox_put(&endpoint->inbox, event);
        return false;
    }
    endpoint->host->receivedDataLength = sieve_passing_size(peer, endpoint->kind->reorder_max);
    return true;
}

int endpoint_intercept(ENetHost *host, ENetEvent *unused)
{
    (void)unused;
    Endpoint *endpoint = host->peers[0].data;
    // Until its events are taken, ENet refuses a new peer's first message and lets a disconnect
    // destroy the last ones.
    endpoint_take_events(endpoint);
    const ENetPeer *peer = sieve_sender(host);
    if (peer) {
        return !pass_from_peer(endpoint, peer);
    }
    return !endpoint->kind->on_stranger(endpoint, address_from_enet(host->receivedAddress),
                                        host->receivedData, host->receivedDataLength);
}

static void read_socket(Endpoint *endpoint)
{
    const EndpointKind *kind = endpoint->kind;
    ENetHost *host = endpoint->host;
    uint64_t enough = endpoint->stats.datagrams_in + kind->reads_max;
    bool has_more = true;
    for (int pass = 0; has_more && pass < kind->passes_max; pass++) {
        // A failure concerns one datagram, and the next pass carries on past it. An empty datagram
        // also ends a pass, and only errno tells that from an empty socket.
        errno = 0;
        has_more = enet_host_service(host, NULL, 0) < 0 || errno != EAGAIN ||
                   host->totalReceivedPackets >= BATCH_SIZE;
        endpoint_take_counts(endpoint);
        has_more &= endpoint->stats.datagrams_in < enough;
    }
}

void endpoint_receive(Link *link, Micros now)
{
    Endpoint *endpoint = (Endpoint *)link;
    ENetHost *host = endpoint->host;
    endpoint->now = now;
    enet_uint32 now_ms = endpoint_set_clock(endpoint);
    // Holds off ENet's sharing of bandwidth, which writes to every peer when one comes or goes.
    host->bandwidthThrottleEpoch = now_ms;

    read_socket(endpoint);
    endpoint_take_events(endpoint);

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
