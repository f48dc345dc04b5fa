// The client's end of the ENet transport: it finds a route and a cookie, then connects with them.
// If the server falls silent it looks again, and moves the connection to the route that answers.
#include <stdlib.h>

#include "common/platform/entropy.h"
#include "protocol/enet/endpoint.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/enet/route_finder.h"

// Snapshots come many times a second, and pings once.
#define STREAM_SILENCE (400 * MILLISECOND)
#define PING_SILENCE (1500 * MILLISECOND)
#define MOVE_INTERVAL (200 * MILLISECOND)
// A host may be just about to register.
#define HOST_GONE_PATIENCE SECOND

typedef struct {
    Endpoint endpoint;
    RouteFinder finder;
    int version; // The server's.
    bool has_cookie;
    bool is_connecting;
    Micros began_at; // 0 to start the wait when the transport is next told the time.
    PeerRoute moving_to;
    Micros next_move_at;
} UdpClient;

static void give_up(UdpClient *client, CloseReason reason)
{
    PeerTable *table = &client->endpoint.table;
    // The owner hears of this end although it may have heard of no beginning.
    if (client->is_connecting) {
        table->slots[0].state = SLOT_OPEN;
    }
    client->is_connecting = false;
    endpoint_drop(table, 0, reason);
}

static void connect_with(UdpClient *client, const PeerRoute *route, uint32_t cookie)
{
    client->has_cookie = true;
    // The server has answered after all, so a try that began in an outage must not be cut short.
    client->began_at = 0;
    endpoint_take_slot(&client->endpoint, 0, route, CONNECT_PATIENCE)->cookie = cookie;
    adapter_connect(client->endpoint.adapter, cookie);
    route_finder_reset(&client->finder);
}

// One route at a time, or the two ends might settle on different ones.
static void ask_to_move(UdpClient *client, const PeerRoute *route, uint32_t cookie)
{
    Endpoint *endpoint = &client->endpoint;
    const UdpPeer *server = endpoint->peers;
    if (endpoint->table.now >= client->next_move_at) {
        client->next_move_at = endpoint->table.now + MOVE_INTERVAL;
        client->moving_to = *route;
        endpoint_send_oob(
            endpoint, route,
            (OutOfBandPacket){OOB_MOVE, .token = server->cookie, cookie, server->far_number});
    }
}

static void on_answer(UdpClient *client, const PeerRoute *route, OutOfBandPacket answer)
{
    if (answer.kind == OOB_REFUSAL && client->is_connecting) {
        client->version = answer.version;
        give_up(client, close_reason_from_wire(answer.value));
    } else if (answer.kind == OOB_COOKIE && client->has_cookie) {
        ask_to_move(client, route, answer.value);
    } else if (answer.kind == OOB_COOKIE && client->is_connecting) {
        client->version = answer.version;
        connect_with(client, route, answer.value);
    }
}

static int on_stranger(Endpoint *endpoint, Arrival *arrival)
{
    UdpClient *client = (UdpClient *)endpoint;
    UdpPeer *server = endpoint->peers;
    OutOfBandPacket oob;
    if (route_finder_take(&client->finder, arrival, endpoint->table.now, &oob)) {
        on_answer(client, &arrival->route, oob);
    } else if (!client->has_cookie || !oob_read(arrival->bytes, arrival->size, &oob) ||
               oob.token != server->cookie) {
        return -1;
    } else if (oob.kind == OOB_REFUSAL && peer_route_equal(&arrival->route, &server->route)) {
        give_up(client, close_reason_from_wire(oob.value));
    } else if (oob.kind == OOB_MOVED && peer_route_equal(&arrival->route, &client->moving_to)) {
        server->route = arrival->route;
        server->heard_at = endpoint->table.now;
        server->is_streaming = false;
    }
    return -1;
}

static bool is_relay(Endpoint *endpoint, const BundleReader *reader)
{
    const PeerRoute *route = &endpoint->peers->route;
    Address from = reader->bundle->route.remote;
    return (route->channel && route->key == reader->key &&
            address_equal(route->udp.remote, from)) ||
           route_finder_is_relay(&((UdpClient *)endpoint)->finder, from, reader->key);
}

static void keep_connecting(UdpClient *client, Micros now)
{
    client->began_at = client->began_at ? client->began_at : now;
    CloseReason failure = client->finder.failure;
    if (now >=
        client->began_at + (failure == CLOSE_HOST_GONE ? HOST_GONE_PATIENCE : CONNECT_PATIENCE)) {
        give_up(client, failure);
    } else if (!client->has_cookie) {
        route_finder_update(&client->finder, now);
    }
}

static void keep_route(UdpClient *client, Micros now)
{
    const UdpPeer *server = client->endpoint.peers;
    if (now - server->heard_at > (server->is_streaming ? STREAM_SILENCE : PING_SILENCE)) {
        route_finder_update(&client->finder, now);
    } else if (client->finder.is_started) {
        route_finder_reset(&client->finder);
    }
}

static void udp_client_receive(Transport *transport, Micros now)
{
    UdpClient *client = (UdpClient *)transport;
    const PeerTable *table = &client->endpoint.table;
    endpoint_receive(transport, now);
    // Once ENet has connected, the endpoint reports whatever follows.
    client->is_connecting &= table->inbox.peers[0].unread_connects == 0;
    if (client->is_connecting) {
        keep_connecting(client, now);
    } else if (table->slots[0].state == SLOT_OPEN) {
        keep_route(client, now);
    }
    endpoint_send_batch(&client->endpoint);
}

static void udp_client_close(Transport *transport, int peer, CloseReason reason)
{
    UdpClient *client = (UdpClient *)transport;
    if (client->is_connecting) {
        give_up(client, reason);
    }
    inbox_skip_all(&client->endpoint.table.inbox);
    endpoint_close(transport, peer, reason);
}

static PeerInfo udp_client_peer_info(const Transport *transport, int peer)
{
    PeerInfo info = endpoint_peer_info(transport, peer);
    info.version = ((const UdpClient *)transport)->version;
    return info;
}

static bool udp_client_is_idle(const Transport *transport)
{
    return !((const UdpClient *)transport)->is_connecting && peer_table_is_idle(transport);
}

static void udp_client_free(Transport *transport)
{
    endpoint_shut((Endpoint *)transport);
    free(transport);
}

static const TransportOps OPS = {
    .receive = udp_client_receive,
    .next = peer_table_next,
    .send = endpoint_send,
    .flush = endpoint_flush,
    .admit = peer_table_admit,
    .close = udp_client_close,
    .peer_info = udp_client_peer_info,
    .stats = peer_table_stats,
    .is_idle = udp_client_is_idle,
    .free = udp_client_free,
};

static const EndpointKind KIND = {
    .ops = &OPS,
    .on_stranger = on_stranger,
    .is_relay = is_relay,
    .bundles = BUNDLE_PLAIN,
    .reads_max = 1024,
    .batch_size = 2,
    .reorder_max = 1024,
    .buffer_size = 256 * 1024,
    .datagrams = {.burst = 10000, .interval = MILLISECOND / 10},
};

// Takes the client, whose endpoint has been opened or has failed to open.
static Transport *begin(UdpClient *client, bool is_open, const Destination *server)
{
    if (!is_open) {
        free(client);
        return NULL;
    }
    uint32_t token;
    entropy_fill(&token, sizeof token);
    client->finder = route_finder_new(server, endpoint_outlet(&client->endpoint), token);
    client->finder.is_relay_only = client->endpoint.socket < 0;
    client->is_connecting = true;
    return &client->endpoint.table.transport;
}

Transport *enet_transport_connect(const Destination *server, Error *error)
{
    UdpClient *client = NEW(UdpClient);
    return begin(client, endpoint_open(&client->endpoint, &KIND, (Address){0}, 1, error), server);
}

Transport *enet_transport_connect_by_pipe(const Destination *server, DatagramPipe pipe,
                                          Error *error)
{
    UdpClient *client = NEW(UdpClient);
    return begin(client, endpoint_open_pipe(&client->endpoint, &KIND, pipe, 1, error), server);
}
