#include "protocol/enet/endpoint.h"

#include <assert.h>
#include <stdlib.h>
#include <string.h>

#include "protocol/enet/enet_transport.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"

// A connection's datagrams open with four bits of flags and the receiver's number for it. A state
// message has the flag of ENet's compression, which is never used.
enum {
    HEADER_SIZE = 2,
    NUMBER_MASK = ENET_PROTOCOL_MAXIMUM_PEER_ID,
    STATE_FLAG = ENET_PROTOCOL_HEADER_FLAG_COMPRESSED,
};

// --- Sending

void endpoint_send_batch(Endpoint *endpoint)
{
    for (int i = 0; i < endpoint->outgoing_count; i++) {
        endpoint->table.stats.bytes_out += endpoint->outgoing[i].size;
    }
    endpoint->table.stats.datagrams_out += (uint64_t)endpoint->outgoing_count;
    if (endpoint->socket >= 0) {
        udp_send_batch(endpoint->socket, endpoint->outgoing, endpoint->outgoing_count);
    }
    for (int i = 0; endpoint->pipe.send && i < endpoint->outgoing_count; i++) {
        endpoint->pipe.send(endpoint->pipe.context, &endpoint->outgoing[i]);
    }
    endpoint->outgoing_count = 0;
}

// Every datagram leaves this way. Returns where to write it.
static uint8_t *add_to_batch(Endpoint *endpoint, const PeerRoute *to, size_t size)
{
    int count = endpoint->outgoing_count;
    uint8_t *shared = to->channel && count > 0
                          ? bundle_add(&endpoint->outgoing[count - 1], BUNDLE_PLAIN, to, size)
                          : NULL;
    if (shared) {
        return shared;
    }
    if (count == endpoint->kind->batch_size) {
        endpoint_send_batch(endpoint);
    }
    Datagram *datagram = &endpoint->outgoing[endpoint->outgoing_count++];
    datagram->route = to->udp;
    datagram->size = to->channel ? 0 : size;
    return to->channel ? bundle_add(datagram, BUNDLE_PLAIN, to, size) : datagram->bytes;
}

void endpoint_send_datagram(void *endpoint, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    memcpy(add_to_batch(endpoint, to, size), bytes, size);
}

Outlet endpoint_outlet(Endpoint *endpoint)
{
    return (Outlet){endpoint_send_datagram, endpoint};
}

void endpoint_send_oob(Endpoint *endpoint, const PeerRoute *to, OutOfBandPacket oob)
{
    uint8_t bytes[COOKIE_REQUEST_SIZE];
    oob.version = PROTOCOL_VERSION;
    endpoint_send_datagram(endpoint, to, bytes, oob_write(oob, bytes));
}

static void push_from_enet(void *owner, int peer, const uint8_t *bytes, size_t size)
{
    Endpoint *endpoint = owner;
    endpoint->peers[peer].far_number = big_endian_get(bytes, HEADER_SIZE) & NUMBER_MASK;
    endpoint_send_datagram(endpoint, &endpoint->peers[peer].route, bytes, size);
}

bool enet_transport_can_carry(Channel channel, size_t size)
{
    return size > 0 && size <= (channel == CHANNEL_STATE ? RELAYED_MAX - HEADER_SIZE : PACKET_MAX);
}

void endpoint_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                   size_t size)
{
    assert(enet_transport_can_carry(channel, size));
    Endpoint *endpoint = (Endpoint *)transport;
    if (!peer_table_may_send(&endpoint->table, peer)) {
        return;
    }
    if (channel != CHANNEL_STATE) {
        adapter_send(endpoint->adapter, peer, channel, bytes, size,
                     &endpoint->table.slots[peer].backlog);
        return;
    }
    uint8_t *datagram = add_to_batch(endpoint, &endpoint->peers[peer].route, HEADER_SIZE + size);
    endpoint->peers[peer].has_been_sent_state = true;
    big_endian_put(datagram, HEADER_SIZE, STATE_FLAG | endpoint->peers[peer].far_number);
    memcpy(datagram + HEADER_SIZE, bytes, size);
}

void endpoint_flush(Transport *transport)
{
    adapter_flush(((Endpoint *)transport)->adapter);
    endpoint_send_batch((Endpoint *)transport);
}

// --- Receiving

static int receive_batch(Endpoint *endpoint, int max)
{
    if (endpoint->socket >= 0) {
        return udp_receive_batch(endpoint->socket, endpoint->incoming, max);
    }
    int count = 0;
    while (count < max &&
           endpoint->pipe.receive(endpoint->pipe.context, &endpoint->incoming[count])) {
        count++;
    }
    return count;
}

// Every datagram arrives this way. Returns NULL when this `receive` has read all that it will.
static Datagram *next_datagram(Endpoint *endpoint)
{
    int batch_size = endpoint->kind->batch_size;
    if (endpoint->incoming_at == endpoint->incoming_count && endpoint->reads_left > 0) {
        int count = receive_batch(endpoint, batch_size);
        endpoint->reads_left = count < batch_size ? 0 : endpoint->reads_left - count;
        endpoint->incoming_count = count;
        endpoint->incoming_at = 0;
    }
    if (endpoint->incoming_at == endpoint->incoming_count) {
        return NULL;
    }
    Datagram *datagram = &endpoint->incoming[endpoint->incoming_at++];
    endpoint->table.stats.bytes_in += datagram->size;
    endpoint->table.stats.datagrams_in++;
    return datagram;
}

static bool next_arrival(Endpoint *endpoint, Arrival *arrival)
{
    const EndpointKind *kind = endpoint->kind;
    while (!bundle_next(&endpoint->bundle, arrival)) {
        Datagram *datagram = next_datagram(endpoint);
        if (!datagram) {
            return false;
        }
        BundleReader reader;
        if (bundle_open(datagram, kind->bundles, &reader)) {
            endpoint->bundle = kind->is_relay(endpoint, &reader) ? reader : (BundleReader){0};
        } else if (!kind->intercept || !kind->intercept(endpoint, datagram)) {
            *arrival = (Arrival){{.udp = datagram->route}, datagram->bytes, datagram->size};
            return true;
        }
    }
    return true;
}

// Returns the peer, if ENet is to read what is left of the datagram; otherwise -1.
static int take_arrival(Endpoint *endpoint, Arrival *arrival)
{
    PeerTable *table = &endpoint->table;
    if (arrival->size <= HEADER_SIZE) {
        return -1;
    }
    uint32_t header = big_endian_get(arrival->bytes, HEADER_SIZE);
    int peer = (int)(header & NUMBER_MASK);
    if (peer >= table->used || table->slots[peer].state == SLOT_FREE ||
        !peer_route_equal(&endpoint->peers[peer].route, &arrival->route)) {
        return endpoint->kind->on_stranger(endpoint, arrival);
    }
    if (!peer_table_hear(table, peer, endpoint->kind->datagrams)) {
        return -1;
    }
    endpoint->peers[peer].heard_at = table->now;
    endpoint->peers[peer].is_streaming = header & STATE_FLAG;
    if (!(header & STATE_FLAG)) {
        arrival->size = packet_filter(&endpoint->peers[peer].window, arrival->bytes, arrival->size);
        return peer;
    }
    // Duplicates pass: the seal drops them.
    if (table->slots[peer].state == SLOT_OPEN) {
        inbox_put(&table->inbox, (TransportEvent){.type = TRANSPORT_MESSAGE,
                                                  .peer = peer,
                                                  .channel = CHANNEL_STATE,
                                                  .bytes = arrival->bytes + HEADER_SIZE,
                                                  .size = arrival->size - HEADER_SIZE});
    }
    return -1;
}

static size_t pull_for_enet(void *owner, int *peer, uint8_t bytes[DATAGRAM_MAX])
{
    for (Arrival arrival; next_arrival(owner, &arrival);) {
        *peer = take_arrival(owner, &arrival);
        if (*peer >= 0) {
            memcpy(bytes, arrival.bytes, arrival.size);
            return arrival.size;
        }
    }
    return 0;
}

static void handle_enet_event(void *owner, TransportEvent event)
{
    Endpoint *endpoint = owner;
    if (event.type == TRANSPORT_MESSAGE) {
        endpoint->peers[event.peer].window.delivered[event.channel]++;
        inbox_put(&endpoint->table.inbox, event);
    } else if (event.type == TRANSPORT_CONNECTED) {
        peer_table_open(&endpoint->table, event.peer);
    } else {
        peer_table_release(&endpoint->table, event.peer, event.reason);
    }
}

static void note_traffic(Endpoint *endpoint)
{
    for (int number = 0; number < endpoint->table.used; number++) {
        UdpPeer *peer = &endpoint->peers[number];
        bool is_flowing = peer->is_streaming && peer->has_been_sent_state;
        if (is_flowing != peer->is_flowing) {
            peer->is_flowing = is_flowing;
            adapter_note_traffic(endpoint->adapter, number, is_flowing);
        }
        peer->has_been_sent_state = false;
    }
}

void endpoint_receive(Transport *transport, Micros now)
{
    Endpoint *endpoint = (Endpoint *)transport;
    endpoint->table.now = now;
    endpoint->reads_left = endpoint->kind->reads_max;
    adapter_service(endpoint->adapter, now);
    if (peer_table_sweep(&endpoint->table, endpoint_drop)) {
        adapter_cap_backoff(endpoint->adapter);
        note_traffic(endpoint);
    }
    endpoint_send_batch(endpoint);
}

// --- Opening and closing

bool endpoint_open_pipe(Endpoint *endpoint, const EndpointKind *kind, DatagramPipe pipe,
                        int peer_limit, Error *error)
{
    static const AdapterOps OPS = {pull_for_enet, push_from_enet, handle_enet_event};
    Adapter *adapter = adapter_new(peer_limit, &OPS, endpoint, error);
    if (!adapter) {
        return false;
    }
    *endpoint = (Endpoint){
        .table = peer_table_new(kind->ops, peer_limit),
        .kind = kind,
        .socket = -1,
        .pipe = pipe,
        .adapter = adapter,
        .peers = NEW_ARRAY(UdpPeer, peer_limit),
        .incoming = NEW_ARRAY(Datagram, kind->batch_size),
        .outgoing = NEW_ARRAY(Datagram, kind->batch_size),
    };
    return true;
}

bool endpoint_open(Endpoint *endpoint, const EndpointKind *kind, Address address, int peer_limit,
                   Error *error)
{
    int socket = udp_open(address, error);
    if (socket < 0) {
        return false;
    }
    if (!endpoint_open_pipe(endpoint, kind, (DatagramPipe){0}, peer_limit, error)) {
        udp_close(socket);
        return false;
    }
    udp_set_buffers(socket, kind->buffer_size);
    endpoint->socket = socket;
    return true;
}

void endpoint_shut(Endpoint *endpoint)
{
    adapter_flush(endpoint->adapter);
    // From the top, so that the flush inside each disconnect has ever fewer peers to walk.
    for (int peer = endpoint->table.used - 1; peer >= 0; peer--) {
        const PeerSlot *slot = &endpoint->table.slots[peer];
        adapter_disconnect_now(endpoint->adapter, peer,
                               slot->state == SLOT_CLOSING ? slot->reason : CLOSE_TIMEOUT);
    }
    endpoint_send_batch(endpoint);
    adapter_free(endpoint->adapter);
    if (endpoint->socket >= 0) {
        udp_close(endpoint->socket);
    }
    peer_table_free(&endpoint->table);
    free(endpoint->peers);
    free(endpoint->incoming);
    free(endpoint->outgoing);
}

UdpPeer *endpoint_take_slot(Endpoint *endpoint, int peer, const PeerRoute *route, Micros patience)
{
    peer_table_take(&endpoint->table, peer, peer_route_sender(route), patience);
    endpoint->peers[peer] = (UdpPeer){.route = *route, .window.size = endpoint->kind->reorder_max};
    return &endpoint->peers[peer];
}

void endpoint_drop(PeerTable *table, int peer, CloseReason reason)
{
    Adapter *adapter = ((Endpoint *)table)->adapter;
    if (reason == CLOSE_BACKLOG && table->slots[peer].is_stalled) {
        adapter_disconnect_now(adapter, peer, reason);
    } else {
        adapter_reset(adapter, peer);
    }
    peer_table_release(table, peer, reason);
}

void endpoint_close(Transport *transport, int peer, CloseReason reason)
{
    Endpoint *endpoint = (Endpoint *)transport;
    if (peer_table_begin_close(&endpoint->table, peer, reason)) {
        adapter_disconnect_later(endpoint->adapter, peer, reason);
    }
}

PeerInfo endpoint_peer_info(const Transport *transport, int peer)
{
    const Endpoint *endpoint = (const Endpoint *)transport;
    return (PeerInfo){.address = endpoint->table.slots[peer].address,
                      .is_relayed = endpoint->peers[peer].route.channel != 0,
                      .round_trip_ms = adapter_round_trip_ms(endpoint->adapter, peer)};
}

uint16_t enet_transport_port(const Transport *transport)
{
    return udp_port(enet_transport_socket(transport));
}

Outlet enet_transport_outlet(Transport *transport)
{
    return endpoint_outlet((Endpoint *)transport);
}

int enet_transport_socket(const Transport *transport)
{
    return ((const Endpoint *)transport)->socket;
}
