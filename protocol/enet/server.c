// The server's end of the ENet transport: it answers strangers, and gives slots to those with a
// cookie.
#include <stdlib.h>

#include "common/platform/entropy.h"
#include "protocol/enet/endpoint.h"
#include "protocol/enet/enet_transport.h"
#include "protocol/transport/address.h"
#include "protocol/transport/admission.h"

static const Rate QUERY_RATE = {.burst = 64, .interval = 50 * MILLISECOND};
static const Rate BAD_MOVE_RATE = {.burst = 256, .interval = 10 * MILLISECOND};

typedef struct {
    Endpoint endpoint;
    ListenOptions options;
    SocketSharer sharer; // Zeroed without one.
    // A relay learns the cookies of addresses that it only claims, so those must open nothing else.
    CookieSecret cookie_secret, relayed_secret, challenge_secret;
    Limiter *queries, *bad_moves;
} UdpServer;

static const CookieSecret *secret_for(const UdpServer *server, const PeerRoute *route)
{
    return route->channel ? &server->relayed_secret : &server->cookie_secret;
}

static bool has_good_cookie(const UdpServer *server, const PeerRoute *from, uint32_t cookie)
{
    return cookie_is_good(secret_for(server, from), peer_route_sender(from),
                          server->endpoint.table.now, cookie);
}

// A refusal takes no slot, so there is always room to explain one. Returns -1.
static int refuse(Endpoint *endpoint, const PeerRoute *to, uint32_t token, CloseReason reason,
                  int version)
{
    endpoint->table.stats.refusals[reason]++;
    admission_log_refusal(&endpoint->table, peer_route_sender(to), reason, version);
    endpoint_send_oob(endpoint, to,
                      (OutOfBandPacket){OOB_REFUSAL, .token = token, .value = reason});
    return -1;
}

static bool is_repeat(const Endpoint *endpoint, const PeerRoute *from, uint32_t connect_id)
{
    for (int i = 0; i < endpoint->table.used; i++) {
        const UdpPeer *peer = &endpoint->peers[i];
        if (peer->connect_id == connect_id && peer_route_equal(&peer->route, from) &&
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
        refuse(endpoint, &endpoint->peers[peer].route, endpoint->peers[peer].cookie, CLOSE_FULL, 0);
    }
    if (state != SLOT_FREE) {
        endpoint_drop(&endpoint->table, peer, CLOSE_FULL);
    }
}

static int on_connect(UdpServer *server, const PeerRoute *from, uint32_t cookie,
                      uint32_t connect_id)
{
    Endpoint *endpoint = &server->endpoint;
    PeerTable *table = &endpoint->table;
    if (!has_good_cookie(server, from, cookie)) {
        table->stats.bad_cookies++;
        admission_log_refusal(table, peer_route_sender(from), CLOSE_HANDSHAKE, 0);
        return -1;
    }
    if (!admission_take_try(table, peer_route_sender(from))) {
        return refuse(endpoint, from, cookie, CLOSE_RATE_LIMIT, 0);
    }
    if (is_repeat(endpoint, from, connect_id)) {
        return -1;
    }
    CloseReason refusal;
    int number = admission_find_slot(table, peer_route_sender(from), &refusal);
    if (number < 0) {
        return refuse(endpoint, from, cookie, refusal, 0);
    }
    make_room(endpoint, number);
    UdpPeer *peer = endpoint_take_slot(endpoint, number, from, OPENING_PATIENCE);
    table->slots[number].is_indirect = from->channel != 0;
    udp_simplify_route(&peer->route.udp);
    peer->cookie = cookie;
    peer->connect_id = connect_id;
    return number;
}

// These are not limited: the answer is smaller than the request, and a limit on senders that are
// not yet verified would let a forger lock anyone out.
static void on_cookie_request(UdpServer *server, const PeerRoute *from, OutOfBandPacket request)
{
    Endpoint *endpoint = &server->endpoint;
    if (request.value && request.value != oob_server_tag(server->sharer.server)) {
        return;
    }
    if (request.version != PROTOCOL_VERSION) {
        refuse(endpoint, from, request.token, CLOSE_VERSION, request.version);
        return;
    }
    uint32_t cookie =
        cookie_make(secret_for(server, from), peer_route_sender(from), endpoint->table.now);
    endpoint_send_oob(endpoint, from,
                      (OutOfBandPacket){OOB_COOKIE, .token = request.token, .value = cookie});
}

// The fresh cookie shows that the sender is on the new route, and the first one that it is the
// peer. Limits and bans stay with the address that it was admitted from.
static void on_move(UdpServer *server, const PeerRoute *from, OutOfBandPacket move)
{
    Endpoint *endpoint = &server->endpoint;
    const PeerTable *table = &endpoint->table;
    Origin origin = address_origin(peer_route_sender(from));
    if (!has_good_cookie(server, from, move.value) ||
        !limiter_allows(server->bad_moves, origin, table->now)) {
        return;
    }
    if (move.peer >= table->used || table->slots[move.peer].state != SLOT_OPEN ||
        endpoint->peers[move.peer].cookie != move.token) {
        limiter_take(server->bad_moves, origin, table->now);
        return;
    }
    endpoint->peers[move.peer].route = *from;
    udp_simplify_route(&endpoint->peers[move.peer].route.udp);
    endpoint_send_oob(endpoint, from, (OutOfBandPacket){OOB_MOVED, .token = move.token});
}

static void on_query(UdpServer *server, const Arrival *arrival)
{
    Address from = arrival->route.udp.remote;
    Micros now = server->endpoint.table.now;
    if (!server->options.answer || !limiter_take(server->queries, address_origin(from), now)) {
        return;
    }
    Query query = {from, arrival->bytes, arrival->size,
                   cookie_make(&server->challenge_secret, from, now)};
    uint8_t reply[DATAGRAM_MAX];
    size_t size = server->options.answer(server->options.answer_context, &query, reply);
    if (size > 0) {
        endpoint_send_datagram(&server->endpoint, &arrival->route, reply, size);
    }
}

static int on_stranger(Endpoint *endpoint, Arrival *arrival)
{
    UdpServer *server = (UdpServer *)endpoint;
    uint32_t cookie;
    uint32_t connect_id;
    if (packet_filter_connect(arrival->bytes, arrival->size, &cookie, &connect_id)) {
        return on_connect(server, &arrival->route, cookie, connect_id);
    }
    OutOfBandPacket oob;
    if (oob_read(arrival->bytes, arrival->size, &oob)) {
        if (oob.kind == OOB_REQUEST) {
            on_cookie_request(server, &arrival->route, oob);
        } else if (oob.kind == OOB_MOVE) {
            on_move(server, &arrival->route, oob);
        }
    } else if (!arrival->route.channel && is_connectionless(arrival->bytes, arrival->size)) {
        on_query(server, arrival);
    }
    return -1;
}

static bool is_relay(Endpoint *endpoint, const BundleReader *reader)
{
    const SocketSharer *sharer = &((UdpServer *)endpoint)->sharer;
    return sharer->is_relay &&
           sharer->is_relay(sharer->context, reader->bundle->route.remote, reader->key);
}

static bool offer_to_sharer(Endpoint *endpoint, Datagram *datagram)
{
    const SocketSharer *sharer = &((UdpServer *)endpoint)->sharer;
    return sharer->take && sharer->take(sharer->context, datagram, endpoint->table.now);
}

static void udp_server_receive(Transport *transport, Micros now)
{
    UdpServer *server = (UdpServer *)transport;
    endpoint_receive(transport, now);
    if (server->sharer.update) {
        server->sharer.update(server->sharer.context, now);
        endpoint_send_batch(&server->endpoint);
    }
}

void enet_transport_share(Transport *listener, const SocketSharer *sharer)
{
    ((UdpServer *)listener)->sharer = *sharer;
}

static void udp_server_close(Transport *transport, int peer, CloseReason reason)
{
    admission_log_close((PeerTable *)transport, peer, reason);
    endpoint_close(transport, peer, reason);
}

static PeerInfo udp_server_peer_info(const Transport *transport, int peer)
{
    PeerInfo info = endpoint_peer_info(transport, peer);
    info.is_indirect = ((const PeerTable *)transport)->slots[peer].is_indirect;
    return info;
}

static void udp_server_free(Transport *transport)
{
    UdpServer *server = (UdpServer *)transport;
    admission_leave(&server->endpoint.table);
    endpoint_shut(&server->endpoint);
    limiter_free(server->queries);
    limiter_free(server->bad_moves);
    free(server);
}

static const TransportOps OPS = {
    .receive = udp_server_receive,
    .next = peer_table_next,
    .send = endpoint_send,
    .flush = endpoint_flush,
    .admit = admission_admit,
    .close = udp_server_close,
    .peer_info = udp_server_peer_info,
    .stats = peer_table_stats,
    .is_idle = peer_table_is_idle,
    .free = udp_server_free,
};

static const EndpointKind KIND = {
    .ops = &OPS,
    .on_stranger = on_stranger,
    .is_relay = is_relay,
    .bundles = BUNDLE_TO_HOST,
    .intercept = offer_to_sharer,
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
    entropy_fill(&server->relayed_secret, sizeof server->relayed_secret);
    server->bad_moves = limiter_new(BAD_MOVE_RATE);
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
