#include "server/meet/bridge.h"

#include <stdlib.h>

#include "protocol/enet/enet_transport.h"

// A tick's datagrams for one guest. More are lost, as in a socket's buffer.
enum { QUEUE_MAX = 64, BROWSERS_PER_ADDRESS = 32 };

typedef struct {
    Bridge *bridge;
    UdpRoute route; // The browser's address, with its peer number plus one as the port.
    Transport *to_host;
    bool is_connected;
    // A browser's hello comes before the host has answered.
    size_t hello_size;
    uint8_t hello[DATAGRAM_MAX];
    int queued, taken;
    Datagram queue[QUEUE_MAX];
} Guest;

typedef struct {
    KeyHash host;
    Guest *guest; // NULL unless its browser is connected.
} Slot;

struct Bridge {
    Transport *browsers;
    Slot *slots;
    int used; // No slot from this one up has had a guest since it was last idle.
    MeetingPoint *point;
    Micros now;
};

// Where a guest believes that the meeting point is. Nothing is sent there.
static Address point_address(void)
{
    return address_loopback(DEFAULT_PORT);
}

// --- The pipe

static void send_to_point(void *context, Datagram *datagram)
{
    const Guest *guest = context;
    datagram->route = guest->route;
    meeting_point_take(guest->bridge->point, datagram, guest->bridge->now);
}

static bool receive_from_point(void *context, Datagram *datagram)
{
    Guest *guest = context;
    if (guest->taken == guest->queued) {
        guest->taken = guest->queued = 0;
        return false;
    }
    *datagram = guest->queue[guest->taken++];
    return true;
}

void bridge_deliver(Bridge *bridge, const PeerRoute *to, const uint8_t *bytes, size_t size)
{
    Guest *guest = bridge->slots[to->udp.remote.port - 1].guest;
    if (!guest || guest->queued == QUEUE_MAX) {
        return;
    }
    Datagram *datagram = &guest->queue[guest->queued++];
    datagram->size = to->channel ? 0 : size;
    memcpy(to->channel ? bundle_add(datagram, BUNDLE_PLAIN, to, size) : datagram->bytes, bytes,
           size);
    datagram->route = (UdpRoute){.remote = point_address()};
}

// --- Guests

static void end_guest(Bridge *bridge, int peer, CloseReason reason)
{
    Guest *guest = bridge->slots[peer].guest;
    bridge->slots[peer].guest = NULL;
    if (guest) {
        transport_close(guest->to_host, 0, reason);
        transport_free(guest->to_host);
        free(guest);
    }
}

static void end_both(Bridge *bridge, int peer, CloseReason reason)
{
    end_guest(bridge, peer, reason);
    transport_close(bridge->browsers, peer, reason);
}

static void begin_guest(Bridge *bridge, int peer)
{
    Address browser = transport_peer_info(bridge->browsers, peer).address;
    Destination host = destination_at(point_address());
    host.invite = (Invite){INVITE_MEETING, .host = bridge->slots[peer].host};
    Guest *guest = NEW(Guest);
    guest->bridge = bridge;
    guest->route = bridged_route(address_at_port(browser, (uint16_t)(peer + 1)));
    guest->to_host = enet_transport_connect_by_pipe(
        &host, (DatagramPipe){guest, send_to_point, receive_from_point}, &(Error){0});
    if (!guest->to_host) {
        free(guest);
        transport_close(bridge->browsers, peer, CLOSE_RELAY_FULL);
        return;
    }
    bridge->slots[peer].guest = guest;
    bridge->used = max_int(bridge->used, peer + 1);
}

// Returns false for a message that no client of ours would send.
static bool pass_to_host(Guest *guest, const TransportEvent *event)
{
    if (!enet_transport_can_carry(event->channel, event->size)) {
        return false;
    }
    if (guest->is_connected) {
        transport_send(guest->to_host, 0, event->channel, event->bytes, event->size);
        return true;
    }
    bool is_first = guest->hello_size == 0;
    guest->hello_size = event->size;
    memcpy(guest->hello, event->bytes, event->size);
    return is_first && event->channel == CHANNEL_CONTROL;
}

static void hear_browsers(Bridge *bridge)
{
    transport_receive(bridge->browsers, bridge->now);
    for (TransportEvent event; transport_next(bridge->browsers, &event);) {
        Guest *guest = bridge->slots[event.peer].guest;
        if (event.type == TRANSPORT_CONNECTED) {
            begin_guest(bridge, event.peer);
        } else if (event.type == TRANSPORT_CLOSED) {
            end_guest(bridge, event.peer, event.reason);
        } else if (guest && !pass_to_host(guest, &event)) {
            end_both(bridge, event.peer, CLOSE_HANDSHAKE);
        }
    }
}

static void hear_host(Bridge *bridge, int peer)
{
    Guest *guest = bridge->slots[peer].guest;
    transport_receive(guest->to_host, bridge->now);
    for (TransportEvent event; transport_next(guest->to_host, &event);) {
        if (event.type == TRANSPORT_MESSAGE) {
            transport_send(bridge->browsers, peer, event.channel, event.bytes, event.size);
        } else if (event.type == TRANSPORT_CLOSED) {
            end_both(bridge, peer, event.reason);
            return;
        } else if (!transport_admit(bridge->browsers, peer)) {
            end_both(bridge, peer, CLOSE_RELAY_FULL);
            return;
        } else {
            guest->is_connected = true;
            if (guest->hello_size > 0) {
                transport_send(guest->to_host, 0, CHANNEL_CONTROL, guest->hello, guest->hello_size);
            }
        }
    }
    transport_flush(guest->to_host);
}

void bridge_update(Bridge *bridge, MeetingPoint *point, Micros now)
{
    bridge->point = point;
    bridge->now = now;
    if (bridge_is_idle(bridge)) {
        bridge->used = 0;
        return;
    }
    hear_browsers(bridge);
    for (int peer = 0; peer < bridge->used; peer++) {
        if (bridge->slots[peer].guest) {
            hear_host(bridge, peer);
        }
    }
    transport_flush(bridge->browsers);
}

void bridge_adopt(Bridge *bridge, const WebSocketArrival *arrival, KeyHash host, Micros now)
{
    int peer = websocket_transport_adopt(bridge->browsers, arrival, now);
    if (peer >= 0) {
        bridge->slots[peer].host = host;
    }
}

bool bridge_is_idle(const Bridge *bridge)
{
    return transport_is_idle(bridge->browsers);
}

Bridge *bridge_new(int browsers_max)
{
    Bridge *bridge = NEW(Bridge);
    bridge->browsers = websocket_transport_serve_apart(browsers_max, BROWSERS_PER_ADDRESS);
    bridge->slots = NEW_ARRAY(Slot, bridge->browsers->peer_limit);
    return bridge;
}

void bridge_free(Bridge *bridge)
{
    for (int peer = 0; peer < bridge->used; peer++) {
        end_guest(bridge, peer, CLOSE_TIMEOUT);
    }
    transport_free(bridge->browsers);
    free(bridge->slots);
    free(bridge);
}
