// What an endpoint sends.
#include <assert.h>
#include <errno.h>

#include "protocol/link/endpoint.h"
#include "protocol/link/shortcut.h"

enum {
    PACKET_OVERHEAD = sizeof(ENetPacket) + sizeof(ENetOutgoingCommand),
    BACKLOG_MAX = 512 * 1024,
    FLUSH_TRIES = 16,
    PING_EARLY_MS = 100,
};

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

static void give_to_enet(Slot *slot, ENetPeer *peer, Channel channel, const uint8_t *bytes,
                         size_t size)
{
    ENetPacket *packet = enet_packet_create(bytes, size,
                                            channel == CHANNEL_STATE ? ENET_PACKET_FLAG_UNSEQUENCED
                                                                     : ENET_PACKET_FLAG_RELIABLE);
    assert(packet);
    packet->userData = slot;
    packet->freeCallback = settle_backlog;
    slot->backlog += size + PACKET_OVERHEAD;
    if (enet_peer_send(peer, (enet_uint8)channel, packet) < 0) {
        enet_packet_destroy(packet);
    }
}

static void empty_outbox(Endpoint *endpoint)
{
    for (int i = 0; i < endpoint->outbox_count; i++) {
        const Datagram *outgoing = &endpoint->outbox[i];
        endpoint_send_datagram(endpoint, outgoing->address, outgoing->bytes, outgoing->size);
    }
    endpoint->outbox_count = 0;
}

static void put_in_outbox(Endpoint *endpoint, ENetPeer *peer, const uint8_t *bytes, size_t size)
{
    if (endpoint->outbox_count == endpoint->kind->outbox_max) {
        empty_outbox(endpoint);
    }
    Datagram *outgoing = &endpoint->outbox[endpoint->outbox_count++];
    outgoing->address = address_from_enet(peer->address);
    outgoing->size = shortcut_write(peer, bytes, size, outgoing->bytes);
}

void endpoint_send(Link *link, int number, Channel channel, const uint8_t *bytes, size_t size)
{
    assert(size > 0 && size <= PACKET_MAX);
    Endpoint *endpoint = (Endpoint *)link;
    Slot *slot = &endpoint->slots[number];
    if (!slot->is_open || !inbox_is_current(&endpoint->inbox, number)) {
        return;
    }
    slot->is_stalled |= slot->backlog > BACKLOG_MAX;
    if (slot->is_stalled) {
        return;
    }
    ENetPeer *peer = &endpoint->host->peers[number];
    if (channel == CHANNEL_STATE) {
        ping_early(peer);
    }
    if (channel == CHANNEL_STATE && shortcut_is_open(peer)) {
        put_in_outbox(endpoint, peer, bytes, size);
    } else {
        give_to_enet(slot, peer, channel, bytes, size);
    }
}

void endpoint_flush(Link *link)
{
    Endpoint *endpoint = (Endpoint *)link;
    empty_outbox(endpoint);
    endpoint_set_clock(endpoint);
    // One peer's send error ends ENet's pass over the rest, and only errno tells of it.
    for (int try = 0; try < FLUSH_TRIES; try++) {
        errno = 0;
        enet_host_flush(endpoint->host);
        if (errno == 0 || errno == EAGAIN) {
            break;
        }
    }
    endpoint_take_counts(endpoint);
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
