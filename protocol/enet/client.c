// The client's end of the ENet transport: it fetches a cookie, then connects with it.
#include <stdlib.h>

#include "common/platform/entropy.h"
#include "protocol/enet/endpoint.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/address.h"

#define REQUEST_INTERVAL (250 * MILLISECOND)
#define STAGGER (100 * MILLISECOND)

typedef struct {
    Endpoint endpoint;
    Destination destination;
    UdpRoute server; // The first to answer.
    uint32_t token;  // What a note from the server must echo: at first random, then the cookie.
    int version;     // The server's.
    bool has_cookie;
    bool is_connecting;
    Micros give_up_at; // 0 to start the wait when the transport is next told the time.
    Micros request_at[DESTINATION_ADDRESSES_MAX]; // 0 until the transport is first told the time.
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

static void connect_with(UdpClient *client, uint32_t cookie)
{
    client->token = cookie;
    client->has_cookie = true;
    // The server has answered after all, so a try that began in an outage must not be cut short.
    client->give_up_at = 0;
    endpoint_take_slot(&client->endpoint, 0, client->server, CONNECT_PATIENCE);
    adapter_connect(client->endpoint.adapter, cookie);
}

static bool is_called(const UdpClient *client, Address from)
{
    return client->has_cookie ? address_equal(from, client->server.remote)
                              : destination_has(&client->destination, from);
}

static void request_cookies(UdpClient *client, Micros now)
{
    for (int i = 0; i < client->destination.count; i++) {
        Micros *due = &client->request_at[i];
        *due = *due ? *due : now + i * STAGGER;
        if (now >= *due) {
            *due = now + REQUEST_INTERVAL;
            UdpRoute route = {.remote = client->destination.addresses[i]};
            endpoint_send_oob(&client->endpoint, route, OOB_REQUEST, client->token, 0);
        }
    }
    endpoint_flush(&client->endpoint.table.transport);
}

static int on_stranger(Endpoint *endpoint, Datagram *datagram)
{
    UdpClient *client = (UdpClient *)endpoint;
    OutOfBandPacket oob;
    if (!is_called(client, datagram->route.remote) ||
        !oob_read(datagram->bytes, datagram->size, &oob) || oob.token != client->token) {
        return -1;
    }
    client->version = oob.version;
    if (oob.kind == OOB_REFUSAL) {
        give_up(client, close_reason_from_wire(oob.value));
    } else if (oob.kind == OOB_COOKIE && client->is_connecting && !client->has_cookie) {
        client->server = datagram->route;
        connect_with(client, oob.value);
    }
    return -1;
}

static void udp_client_receive(Transport *transport, Micros now)
{
    UdpClient *client = (UdpClient *)transport;
    endpoint_receive(transport, now);
    // Once ENet has connected, the endpoint reports whatever follows.
    client->is_connecting &= client->endpoint.table.inbox.peers[0].unread_connects == 0;
    if (!client->is_connecting) {
        return;
    }
    if (client->give_up_at == 0) {
        client->give_up_at = now + CONNECT_PATIENCE;
    }
    if (now >= client->give_up_at) {
        give_up(client, CLOSE_SILENT);
    } else if (!client->has_cookie) {
        request_cookies(client, now);
    }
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
    .reads_max = 1024,
    .batch_size = 2,
    .reorder_max = 1024,
    .buffer_size = 256 * 1024,
    .datagrams = {.burst = 10000, .interval = MILLISECOND / 10},
};

Transport *enet_transport_connect(const Destination *server, Error *error)
{
    UdpClient *client = NEW(UdpClient);
    if (!endpoint_open(&client->endpoint, &KIND, (Address){0}, 1, error)) {
        free(client);
        return NULL;
    }
    client->destination = *server;
    for (int i = 0; i < server->count; i++) {
        // What is sent to 0.0.0.0 reaches this machine, and is answered from loopback.
        if (address_is_any(server->addresses[i])) {
            client->destination.addresses[i] = address_loopback(server->addresses[i].port);
        }
    }
    client->is_connecting = true;
    entropy_fill(&client->token, sizeof client->token);
    return &client->endpoint.table.transport;
}
