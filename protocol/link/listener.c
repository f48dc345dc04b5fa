// The server's end of the ENet link: it answers strangers, and decides who is given a slot.
#include <stdlib.h>
#include <string.h>

#include "protocol/link/address.h"
#include "protocol/link/endpoint.h"
#include "protocol/link/enet_link.h"
#include "protocol/link/limiter.h"
#include "protocol/link/sieve.h"
#include "protocol/system/entropy.h"

#define HALF_OPEN_PATIENCE (4 * SECOND)

// Slots beyond the players', for handshakes. A flood must fill them all within the two round
// trips of a real handshake to push it out.
enum { SPARE_SLOTS = 1024 };

static const Rate CONNECT_RATE = {.burst = 32, .interval = 250 * MILLISECOND};
static const Rate QUERY_RATE = {.burst = 64, .interval = 50 * MILLISECOND};

typedef struct {
    Endpoint endpoint;
    ListenOptions options;
    CookieSecret cookie_secret, challenge_secret;
    Limiter *connects, *queries;
    RefusalLog refusals;
} Listener;

// What a connect needs to know of the slots.
typedef struct {
    int admitted;
    int from_host;
    int first_free;        // ENet will choose this one. It is `peer_limit` if there is none.
    int oldest_unadmitted; // -1 if there is none.
    bool is_repeat;
} Census;

static Census take_census(const Endpoint *endpoint, Address from, enet_uint32 connect_id)
{
    const Slot *slots = endpoint->slots;
    int count = (int)endpoint->host->peerCount;
    Census census = {.first_free = count, .oldest_unadmitted = -1};
    for (int i = 0; i < count; i++) {
        const ENetPeer *peer = &endpoint->host->peers[i];
        if (peer->state == ENET_PEER_STATE_DISCONNECTED) {
            census.first_free = min_int(census.first_free, i);
            continue;
        }
        Address address = address_from_enet(peer->address);
        census.is_repeat |= address_equal(address, from) && peer->connectID == connect_id;
        census.from_host += address.host == from.host && !slots[i].is_closing;
        census.admitted += slots[i].is_admitted;
        int oldest = census.oldest_unadmitted;
        if (!slots[i].is_admitted && (oldest < 0 || slots[i].taken_at < slots[oldest].taken_at)) {
            census.oldest_unadmitted = i;
        }
    }
    return census;
}

// A refusal takes no slot, so there is always room to explain one.
static bool refuse(Endpoint *endpoint, Address to, uint32_t token, CloseReason reason, int version)
{
    refusal_log_add(&((Listener *)endpoint)->refusals, to, reason, version, endpoint->now);
    endpoint->stats.refusals[reason]++;
    endpoint_send_note(endpoint, to, NOTE_REFUSAL, token, reason);
    return false;
}

static void push_out(Endpoint *endpoint, int number)
{
    const ENetPeer *peer = &endpoint->host->peers[number];
    if (!endpoint->slots[number].is_closing) {
        // ENet keeps the connect's data, which is the cookie.
        refuse(endpoint, address_from_enet(peer->address), peer->eventData, CLOSE_FULL, 0);
    }
    endpoint_drop(endpoint, number, CLOSE_FULL);
}

static bool find_slot(Listener *listener, Address from, uint32_t cookie, enet_uint32 connect_id)
{
    Endpoint *endpoint = &listener->endpoint;
    bool is_exempt = address_is_loopback(from);
    if (!is_exempt && !limiter_take(listener->connects, from.host, endpoint->now)) {
        return refuse(endpoint, from, cookie, CLOSE_RATE_LIMIT, 0);
    }
    Census census = take_census(endpoint, from, connect_id);
    if (census.is_repeat) {
        return false;
    }
    if (census.admitted >= listener->options.peers_max) {
        return refuse(endpoint, from, cookie, CLOSE_FULL, 0);
    }
    int per_address = listener->options.peers_per_address;
    if (!is_exempt && per_address > 0 && census.from_host >= per_address) {
        return refuse(endpoint, from, cookie, CLOSE_ADDRESS_LIMIT, 0);
    }
    int slot = census.first_free;
    if (slot == endpoint->link.peer_limit) {
        slot = census.oldest_unadmitted;
        push_out(endpoint, slot);
    }
    endpoint_take_slot(endpoint, slot, HALF_OPEN_PATIENCE);
    return true;
}

// ENet's first datagram: a header that names no peer, then one connect command.
typedef struct {
    ENetProtocolHeader header;
    ENetProtocolConnect connect;
} Opening;

static bool on_connect(Listener *listener, Address from, uint8_t *bytes, size_t size)
{
    Opening opening;
    if (size != sizeof opening) {
        return false;
    }
    memcpy(&opening, bytes, sizeof opening);
    ENetProtocolConnect *connect = &opening.connect;
    if (ntohs(opening.header.peerID) !=
            (ENET_PROTOCOL_MAXIMUM_PEER_ID | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) ||
        (connect->header.command & ENET_PROTOCOL_COMMAND_MASK) != ENET_PROTOCOL_COMMAND_CONNECT ||
        ntohl(connect->channelCount) != CHANNEL_COUNT) {
        return false;
    }
    uint32_t cookie = ntohl(connect->data);
    if (!cookie_is_good(&listener->cookie_secret, from, listener->endpoint.now, cookie)) {
        listener->endpoint.stats.bad_cookies++;
        refusal_log_add(&listener->refusals, from, CLOSE_HANDSHAKE, 0, listener->endpoint.now);
        return false;
    }
    // ENet would take the client's word for the size of datagrams.
    connect->mtu = htonl(DATAGRAM_MAX);
    memcpy(bytes, &opening, sizeof opening);
    return find_slot(listener, from, cookie, connect->connectID);
}

// These are not limited: the answer is smaller than the request, and a limit on senders that are
// not yet verified would let a forger lock anyone out.
static void on_cookie_request(Listener *listener, Address from, Note request)
{
    Endpoint *endpoint = &listener->endpoint;
    if (request.version != PROTOCOL_VERSION) {
        refuse(endpoint, from, request.token, CLOSE_VERSION, request.version);
        return;
    }
    uint32_t cookie = cookie_make(&listener->cookie_secret, from, endpoint->now);
    endpoint_send_note(endpoint, from, NOTE_COOKIE, request.token, cookie);
}

static void on_query(Listener *listener, Address from, const uint8_t *bytes, size_t size)
{
    Endpoint *endpoint = &listener->endpoint;
    if (!listener->options.answer || !limiter_take(listener->queries, from.host, endpoint->now)) {
        return;
    }
    Query query = {from, bytes, size,
                   cookie_make(&listener->challenge_secret, from, endpoint->now)};
    uint8_t reply[DATAGRAM_MAX];
    size_t reply_size = listener->options.answer(listener->options.answer_context, &query, reply);
    if (reply_size > 0) {
        endpoint_send_datagram(endpoint, from, reply, reply_size);
    }
}

static bool on_stranger(Endpoint *endpoint, Address from, uint8_t *bytes, size_t size)
{
    Listener *listener = (Listener *)endpoint;
    if (!is_connectionless(bytes, size)) {
        return on_connect(listener, from, bytes, size);
    }
    Note note;
    if (!note_read(bytes, size, &note)) {
        on_query(listener, from, bytes, size);
    } else if (note.kind == NOTE_REQUEST) {
        on_cookie_request(listener, from, note);
    }
    return false;
}

static bool listener_admit(Link *link, int peer)
{
    Listener *listener = (Listener *)link;
    Endpoint *endpoint = &listener->endpoint;
    if (take_census(endpoint, (Address){0}, 0).admitted >= listener->options.peers_max) {
        return false;
    }
    Slot *slot = &endpoint->slots[peer];
    slot->is_admitted |= slot->is_open && inbox_is_current(&endpoint->inbox, peer);
    return true;
}

// The seal refuses a peer by closing it before it is admitted.
static void listener_close(Link *link, int peer, CloseReason reason)
{
    Listener *listener = (Listener *)link;
    const Slot *slot = &listener->endpoint.slots[peer];
    if (slot->is_open && !slot->is_admitted && reason != CLOSE_GOODBYE) {
        refusal_log_add(&listener->refusals, link_peer_info(link, peer).address, reason, 0,
                        listener->endpoint.now);
    }
    endpoint_close(link, peer, reason);
}

static void listener_free(Link *link)
{
    Listener *listener = (Listener *)link;
    endpoint_shut(&listener->endpoint);
    limiter_free(listener->connects);
    limiter_free(listener->queries);
    refusal_log_free(&listener->refusals);
    free(listener);
}

static const LinkOps LISTENER_OPS = {
    .receive = endpoint_receive,
    .next = endpoint_next,
    .send = endpoint_send,
    .flush = endpoint_flush,
    .admit = listener_admit,
    .close = listener_close,
    .peer_info = endpoint_peer_info,
    .stats = endpoint_stats,
    .is_idle = endpoint_is_idle,
    .free = listener_free,
};

static const EndpointKind LISTENER = {
    .ops = &LISTENER_OPS,
    .on_stranger = on_stranger,
    .reads_max = 8192,
    .passes_max = 32,
    .outbox_max = 64,
    .reorder_max = 64,
    .buffer_size = 4 * 1024 * 1024,
    .datagrams = {.burst = 1000, .interval = MILLISECOND},
};

Link *enet_link_listen(const ListenOptions *options, Error *error)
{
    Listener *listener = NEW(Listener);
    int slot_count = min_int(options->peers_max + SPARE_SLOTS, ENET_PROTOCOL_MAXIMUM_PEER_ID);
    if (!endpoint_open(&listener->endpoint, &LISTENER, &options->address, slot_count, error)) {
        free(listener);
        return NULL;
    }
    if (!sieve_attach(listener->endpoint.host->socket, error)) {
        listener_free(&listener->endpoint.link);
        return NULL;
    }
    listener->options = *options;
    listener->options.peers_max = min_int(options->peers_max, slot_count);
    entropy_fill(&listener->cookie_secret, sizeof listener->cookie_secret);
    entropy_fill(&listener->challenge_secret, sizeof listener->challenge_secret);
    listener->refusals = refusal_log_new(options->log_refusal, options->log_context);
    listener->connects = limiter_new(CONNECT_RATE);
    listener->queries = limiter_new(QUERY_RATE);
    return &listener->endpoint.link;
}
