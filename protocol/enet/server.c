// The server's end of the ENet transport: it answers strangers, and gives slots to those with a
// cookie.
#include <stdlib.h>

#include "common/platform/entropy.h"
#include "protocol/enet/endpoint.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/address.h"
#include "protocol/transport/admission.h"

static const Rate QUERY_RATE = {.burst = 64, .interval = 50 * MILLISECOND};

typedef struct {
    Endpoint endpoint;
    ListenOptions options;
    CookieSecret cookie_secret, challenge_secret;
    Limiter *queries;
} UdpServer;

// A refusal takes no slot, so there is always room to explain one. Returns -1.
static int refuse(Endpoint *endpoint, UdpRoute to, uint32_t token, CloseReason reason, int version)
{
    endpoint->table.stats.refusals[reason]++;
    admission_log_refusal(&endpoint->table, to.remote, reason, version);
    endpoint_send_oob(endpoint, to, OOB_REFUSAL, token, reason);
    return -1;
}

static bool is_repeat(const Endpoint *endpoint, Address from, uint32_t connect_id)
{
    for (int i = 0; i < endpoint->table.used; i++) {
        const UdpPeer *peer = &endpoint->peers[i];
        if (peer->connect_id == connect_id && address_equal(peer->route.remote, from) &&
            endpoint->table.slots[i].state != SLOT_FREE) {
            return true;
        }
    }
    return false;
}

static void make_room(Endpoint *endpoint, int peer)
{
    SlotState state = endpoint->table.slots[peer].state;
    if (state == SLOT_OPENING || state == SLOT_OPEN) {
        refuse(endpoint, endpoint->peers[peer].route, endpoint->peers[peer].cookie, CLOSE_FULL, 0);
    }
    if (state != SLOT_FREE) {
        endpoint_drop(&endpoint->table, peer, CLOSE_FULL);
    }
}

static int on_connect(UdpServer *server, UdpRoute from, uint32_t cookie, uint32_t connect_id)
{
    Endpoint *endpoint = &server->endpoint;
    PeerTable *table = &endpoint->table;
    if (!cookie_is_good(&server->cookie_secret, from.remote, table->now, cookie)) {
        table->stats.bad_cookies++;
        admission_log_refusal(table, from.remote, CLOSE_HANDSHAKE, 0);
        return -1;
    }
    if (!admission_take_try(table, from.remote)) {
        return refuse(endpoint, from, cookie, CLOSE_RATE_LIMIT, 0);
    }
    if (is_repeat(endpoint, from.remote, connect_id)) {
        return -1;
    }
    CloseReason refusal;
    int number = admission_find_slot(table, from.remote, &refusal);
    if (number < 0) {
        return refuse(endpoint, from, cookie, refusal, 0);
    }
    make_room(endpoint, number);
    UdpPeer *peer = endpoint_take_slot(endpoint, number, from, OPENING_PATIENCE);
    peer->cookie = cookie;
    peer->connect_id = connect_id;
    return number;
}

// These are not limited: the answer is smaller than the request, and a limit on senders that are
// not yet verified would let a forger lock anyone out.
static void on_cookie_request(UdpServer *server, UdpRoute from, OutOfBandPacket request)
{
    Endpoint *endpoint = &server->endpoint;
    if (request.version != PROTOCOL_VERSION) {
        refuse(endpoint, from, request.token, CLOSE_VERSION, request.version);
        return;
    }
    uint32_t cookie = cookie_make(&server->cookie_secret, from.remote, endpoint->table.now);
    endpoint_send_oob(endpoint, from, OOB_COOKIE, request.token, cookie);
}

static void on_query(UdpServer *server, const Datagram *datagram)
{
    Address from = datagram->route.remote;
    Micros now = server->endpoint.table.now;
    if (!server->options.answer || !limiter_take(server->queries, address_origin(from), now)) {
        return;
    }
    Query query = {from, datagram->bytes, datagram->size,
                   cookie_make(&server->challenge_secret, from, now)};
    uint8_t reply[DATAGRAM_MAX];
    size_t size = server->options.answer(server->options.answer_context, &query, reply);
    if (size > 0) {
        endpoint_send_datagram(&server->endpoint, datagram->route, reply, size);
    }
}

static int on_stranger(Endpoint *endpoint, Datagram *datagram)
{
    UdpServer *server = (UdpServer *)endpoint;
    uint32_t cookie;
    uint32_t connect_id;
    if (packet_filter_connect(datagram->bytes, datagram->size, &cookie, &connect_id)) {
        return on_connect(server, datagram->route, cookie, connect_id);
    }
    OutOfBandPacket oob;
    if (oob_read(datagram->bytes, datagram->size, &oob)) {
        if (oob.kind == OOB_REQUEST) {
            on_cookie_request(server, datagram->route, oob);
        }
    } else if (is_connectionless(datagram->bytes, datagram->size)) {
        on_query(server, datagram);
    }
    return -1;
}

static void udp_server_close(Transport *transport, int peer, CloseReason reason)
{
    admission_log_close((PeerTable *)transport, peer, reason);
    endpoint_close(transport, peer, reason);
}

static void udp_server_free(Transport *transport)
{
    UdpServer *server = (UdpServer *)transport;
    admission_leave(&server->endpoint.table);
    endpoint_shut(&server->endpoint);
    limiter_free(server->queries);
    free(server);
}

static const TransportOps OPS = {
    .receive = endpoint_receive,
    .next = peer_table_next,
    .send = endpoint_send,
    .flush = endpoint_flush,
    .admit = admission_admit,
    .close = udp_server_close,
    .peer_info = endpoint_peer_info,
    .stats = peer_table_stats,
    .is_idle = peer_table_is_idle,
    .free = udp_server_free,
};

static const EndpointKind KIND = {
    .ops = &OPS,
    .on_stranger = on_stranger,
    .reads_max = 8192,
    .batch_size = 32,
    .reorder_max = 64,
    .buffer_size = 4 * 1024 * 1024,
    .datagrams = {.burst = 1000, .interval = MILLISECOND},
};

Transport *enet_transport_listen(const ListenOptions *options, Error *error)
{
    UdpServer *server = NEW(UdpServer);
    Endpoint *endpoint = &server->endpoint;
    int peer_limit = min_int(options->peers_max + SPARE_SLOTS, ENET_PROTOCOL_MAXIMUM_PEER_ID);
    if (!endpoint_open(endpoint, &KIND, options->address, peer_limit, error)) {
        free(server);
        return NULL;
    }
    server->options = *options;
    entropy_fill(&server->cookie_secret, sizeof server->cookie_secret);
    entropy_fill(&server->challenge_secret, sizeof server->challenge_secret);
    server->queries = limiter_new(QUERY_RATE);
    RefusalLog log = refusal_log_new(options->log_refusal, options->log_context);
    admission_join(admission_new(options->peers_max, options->peers_per_address, log),
                   &endpoint->table);
    if (!udp_prepare_to_serve(endpoint->socket, error)) {
        udp_server_free(&endpoint->table.transport);
        return NULL;
    }
    return &endpoint->table.transport;
}
