#include "protocol/enet/adapter.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

enum {
    // The server's pings, and their answers, keep a quiet connection alive. Others only tell the
    // round trip, and each costs the server a datagram each way.
    KEEP_ALIVE_MS = 1000,
    ROUND_TRIP_PING_MS = 5000,
    BACKOFF_MAX_MS = 250,
    // How often ENet is asked for its pings, when it has nothing else to do.
    QUIET_SERVICE_MS = 250,
    // Until ENet has measured the round trip it assumes 500 ms, and is that slow to resend.
    FIRST_ROUND_TRIP_MS = 250,
    // ENet gives up after a run of lost acknowledgements. We give up only on silence.
    NEVER_MS = 24 * 60 * 60 * 1000,
    PACKET_OVERHEAD = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
};

// To ENet, a peer's address is its number plus one, so its real route may be of any kind.
struct Adapter {
    ENetHost *host;
    const AdapterOps *ops;
    void *owner;
    enet_uint32 now_ms, ping_ms;
    ENetPeer *sender; // Of the datagram that ENet read last, until that has been seen to.
    bool may_pull;
    // Most ticks carry only state messages, and then ENet is left alone.
    bool is_busy; // Something is queued, unacknowledged, opening or closing.
    enet_uint32 serviced_ms;
    int held_peer;
    size_t held_size; // Of a datagram that was pulled before ENet asked, and lies in its buffer.
};

// The socket calls have no context, but the buffers that ENet passes lie inside its host.
static Adapter *adapter_around(void *member, size_t offset)
{
    return ((ENetHost *)(void *)((char *)member - offset))->peers[0].data;
}

static bool is_hooked(ENetHost *host)
{
    return enet_socket_send(ADAPTER_SOCKET, &(ENetAddress){0}, host->buffers, 0) == 0 &&
           enet_host_service(host, NULL, 0) == 0;
}

Adapter *adapter_new(int peer_limit, const AdapterOps *ops, void *owner, Error *error)
{
    // The layout of its structures changes between releases that share a file name.
    if (enet_linked_version() != ENET_VERSION) {
        error_set(error, "the installed ENet is not the one that Gloam was built with; rebuild");
        return NULL;
    }
    ENetHost *host =
        enet_initialize() == 0 ? enet_host_create(NULL, peer_limit, CHANNEL_COUNT, 0, 0) : NULL;
    if (!host) {
        error_set(error, "cannot open a UDP socket; are too many files open?");
        return NULL;
    }
    Adapter *adapter = NEW(Adapter);
    *adapter = (Adapter){.host = host, .ops = ops, .owner = owner, .ping_ms = KEEP_ALIVE_MS};
    host->peers[0].data = adapter;
    host->peerCount = 0;
    host->mtu = RELAYED_MAX;
    socket_hook_install(&host->socket);
    if (!is_hooked(host)) {
        error_set(error, "this build cannot take over ENet's socket, and so cannot play");
        adapter_free(adapter);
        return NULL;
    }
    return adapter;
}

void adapter_free(Adapter *adapter)
{
    adapter->host->socket = ENET_SOCKET_NULL;
    enet_host_destroy(adapter->host);
    free(adapter);
}

// ENet walks every peer several times a tick, so it is told only of those up to the last in use.
static ENetPeer *show_peer(ENetHost *host, int peer)
{
    host->peerCount = (size_t)max_int((int)host->peerCount, peer + 1);
    return &host->peers[peer];
}

static void hide_free_peers(ENetHost *host)
{
    while (host->peerCount > 0 &&
           host->peers[host->peerCount - 1].state == ENET_PEER_STATE_DISCONNECTED) {
        host->peerCount--;
    }
}

// --- Receiving

static void report(Adapter *adapter, const ENetPeer *peer, TransportEvent event)
{
    event.peer = (int)(peer - adapter->host->peers);
    adapter->ops->handle(adapter->owner, event);
}

static void take_event(Adapter *adapter, const ENetEvent *event)
{
    if (event->type == ENET_EVENT_TYPE_RECEIVE) {
        report(adapter, event->peer,
               (TransportEvent){.type = TRANSPORT_MESSAGE,
                                .channel = event->channelID,
                                .bytes = event->packet->data,
                                .size = event->packet->dataLength});
        enet_packet_destroy(event->packet);
    } else if (event->type == ENET_EVENT_TYPE_CONNECT) {
        enet_peer_ping_interval(event->peer, adapter->ping_ms);
        report(adapter, event->peer, (TransportEvent){.type = TRANSPORT_CONNECTED});
    } else {
        report(adapter, event->peer,
               (TransportEvent){.type = TRANSPORT_CLOSED,
                                .reason = close_reason_from_wire(event->data)});
    }
}

// Runs between datagrams. Until its events are taken, ENet refuses a new peer's first message and
// lets a disconnect destroy the last ones.
static void take_events(Adapter *adapter)
{
    ENetPeer *sender = adapter->sender;
    adapter->sender = NULL;
    // ENet raises no event for a connection that ends half open.
    if (sender && sender->state == ENET_PEER_STATE_DISCONNECTED) {
        report(adapter, sender,
               (TransportEvent){.type = TRANSPORT_CLOSED, .reason = CLOSE_TIMEOUT});
    } else if (sender) {
        enet_peer_timeout(sender, 0, NEVER_MS, NEVER_MS);
    }
    for (ENetEvent event; enet_host_check_events(adapter->host, &event) > 0;) {
        take_event(adapter, &event);
    }
}

size_t adapter_on_receive(enet_uint32 *host, uint8_t *bytes)
{
    Adapter *adapter = adapter_around(bytes, offsetof(ENetHost, packetData));
    take_events(adapter);
    int peer = adapter->held_peer;
    size_t size = adapter->held_size;
    adapter->held_size = 0;
    if (size == 0 && adapter->may_pull) {
        size = adapter->ops->pull(adapter->owner, &peer, bytes);
    }
    adapter->may_pull = size > 0;
    adapter->sender = size > 0 ? show_peer(adapter->host, peer) : NULL;
    *host = (enet_uint32)peer + 1;
    return size;
}

static bool has_work(ENetHost *host)
{
    for (ENetPeer *peer = host->peers; peer < host->peers + host->peerCount; peer++) {
        if (!enet_list_empty(&peer->sentReliableCommands) ||
            (peer->state != ENET_PEER_STATE_CONNECTED &&
             peer->state != ENET_PEER_STATE_DISCONNECTED)) {
            return true;
        }
    }
    return false;
}

// ENet's timers follow the wall clock, which can jump. Its setting is the whole program's, so each
// adapter puts back its own time before it uses it.
void adapter_service(Adapter *adapter, Micros now)
{
    adapter->now_ms = (enet_uint32)(now / MILLISECOND);
    if (!adapter->is_busy && adapter->now_ms - adapter->serviced_ms < QUIET_SERVICE_MS) {
        adapter->held_size =
            adapter->ops->pull(adapter->owner, &adapter->held_peer, adapter->host->packetData[0]);
        if (adapter->held_size == 0) {
            return;
        }
    }
    adapter->serviced_ms = adapter->now_ms;
    enet_time_set(adapter->now_ms);
    // Holds off ENet's sharing of bandwidth, which writes to every peer when one comes or goes.
    adapter->host->bandwidthThrottleEpoch = adapter->now_ms;
    // One call reads at most 256 datagrams.
    for (adapter->may_pull = true; adapter->may_pull;) {
        enet_host_service(adapter->host, NULL, 0);
    }
    take_events(adapter);
    hide_free_peers(adapter->host);
    adapter->is_busy = has_work(adapter->host);
}

// --- Sending

size_t adapter_on_send(enet_uint32 host, ENetBuffer *buffers, size_t count)
{
    Adapter *adapter = adapter_around(buffers, offsetof(ENetHost, buffers));
    uint8_t bytes[ENET_PROTOCOL_MAXIMUM_MTU];
    size_t size = 0;
    for (const ENetBuffer *buffer = buffers; buffer < buffers + count; buffer++) {
        memcpy(bytes + size, buffer->data, buffer->dataLength);
        size += buffer->dataLength;
    }
    if (size > 0 && size <= RELAYED_MAX) {
        adapter->ops->push(adapter->owner, (int)host - 1, bytes, size);
    }
    return size;
}

void adapter_flush(Adapter *adapter)
{
    if (adapter->is_busy) {
        enet_time_set(adapter->now_ms);
        enet_host_flush(adapter->host);
    }
}

void adapter_cap_backoff(Adapter *adapter)
{
    ENetHost *host = adapter->host;
    ENetPeer *end = host->peers + (adapter->is_busy ? host->peerCount : 0);
    for (ENetPeer *peer = host->peers; peer < end; peer++) {
        enet_uint32 most = peer->roundTripTime + 4 * peer->roundTripTimeVariance + BACKOFF_MAX_MS;
        ENetList *sent = &peer->sentReliableCommands;
        for (ENetListNode *at = enet_list_begin(sent); at != enet_list_end(sent); at = at->next) {
            ENetOutgoingCommand *command = (ENetOutgoingCommand *)at;
            if (command->roundTripTimeout > most) {
                command->roundTripTimeout = most;
            }
        }
        peer->nextTimeout = adapter->now_ms;
    }
}

void adapter_note_traffic(Adapter *adapter, int peer, bool is_flowing)
{
    enet_peer_ping_interval(&adapter->host->peers[peer],
                            is_flowing ? ROUND_TRIP_PING_MS : adapter->ping_ms);
}

void adapter_connect(Adapter *adapter, uint32_t cookie)
{
    ENetPeer *peer = show_peer(adapter->host, 0);
    adapter->is_busy = true;
    adapter->ping_ms = ROUND_TRIP_PING_MS;
    enet_peer_reset(peer); // It takes up the host's MTU.
    peer->roundTripTime = FIRST_ROUND_TRIP_MS;
    // ENet would take a rise in delay for congestion. The server adopts this setting too.
    peer->packetThrottleDeceleration = 0;
    enet_host_connect(adapter->host, &(ENetAddress){.host = 1}, CHANNEL_COUNT, cookie);
}

static void settle_backlog(ENetPacket *packet)
{
    *(size_t *)packet->userData -= packet->dataLength + PACKET_OVERHEAD;
}

void adapter_send(Adapter *adapter, int peer, Channel channel, const uint8_t *bytes, size_t size,
                  size_t *backlog)
{
    ENetPacket *packet = enet_packet_create(bytes, size, ENET_PACKET_FLAG_RELIABLE);
    assert(packet);
    adapter->is_busy = true;
    packet->userData = backlog;
    packet->freeCallback = settle_backlog;
    *backlog += size + PACKET_OVERHEAD;
    if (enet_peer_send(&adapter->host->peers[peer], (enet_uint8)channel, packet) < 0) {
        enet_packet_destroy(packet);
    }
}

int adapter_round_trip_ms(const Adapter *adapter, int peer)
{
    return (int)adapter->host->peers[peer].roundTripTime;
}

void adapter_disconnect_later(Adapter *adapter, int peer, CloseReason reason)
{
    adapter->is_busy = true;
    enet_peer_disconnect_later(&adapter->host->peers[peer], reason);
}

void adapter_disconnect_now(Adapter *adapter, int peer, CloseReason reason)
{
    enet_peer_disconnect_now(&adapter->host->peers[peer], reason);
    hide_free_peers(adapter->host);
}

void adapter_reset(Adapter *adapter, int peer)
{
    enet_peer_reset(&adapter->host->peers[peer]);
}
