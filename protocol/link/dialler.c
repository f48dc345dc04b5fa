// The client's end of the ENet link: it fetches a cookie, then connects with it.
#include <stdlib.h>

#include "protocol/link/address.h"
#include "protocol/link/endpoint.h"
#include "protocol/link/enet_link.h"
#include "protocol/system/entropy.h"

#define REQUEST_INTERVAL (250 * MILLISECOND)

// Until ENet has measured the round trip it assumes 500 ms, and is that slow to resend.
enum { FIRST_ROUND_TRIP_MS = 250 };

typedef struct {
    Endpoint endpoint;
    Address server;
    uint32_t token; // What a note from the server must echo: at first random, then the cookie.
    int version; // The server's.
    bool has_cookie;
    bool is_dialling;
    Micros give_up_at; // 0 to start the wait when the link is next told the time.
    Micros request_at;
} Dialler;

static void give_up(Dialler *dialler, CloseReason reason)
{
    Endpoint *endpoint = &dialler->endpoint;
    // The owner hears of this end although it may have heard of no beginning.
    endpoint->slots[0].is_open |= dialler->is_dialling;
    dialler->is_dialling = false;
    endpoint_drop(endpoint, 0, reason);
}

static void connect_with(Dialler *dialler, uint32_t cookie)
{
    Endpoint *endpoint = &dialler->endpoint;
    dialler->token = cookie;
    dialler->has_cookie = true;
    // The server has answered after all, so a try that began in an outage must not be cut short.
    dialler->give_up_at = 0;
    endpoint_take_slot(endpoint, 0, CONNECT_PATIENCE);
    ENetPeer *peer = &endpoint->host->peers[0];
    peer->mtu = DATAGRAM_MAX;
    peer->roundTripTime = FIRST_ROUND_TRIP_MS;
    // The endpoint soon sets this anyway, and ENet fails a connect if it changes meanwhile.
    peer->packetThrottleDeceleration = 0;
    ENetAddress server = address_to_enet(dialler->server);
    enet_host_connect(endpoint->host, &server, CHANNEL_COUNT, cookie);
}

static bool on_stranger(Endpoint *endpoint, Address from, uint8_t *bytes, size_t size)
{
    Dialler *dialler = (Dialler *)endpoint;
    Note note;
    if (!address_equal(from, dialler->server) || !note_read(bytes, size, &note) ||
        note.token != dialler->token) {
        return false;
    }
    dialler->version = note.version;
    if (note.kind == NOTE_REFUSAL) {
        give_up(dialler, close_reason_from_wire(note.value));
    } else if (note.kind == NOTE_COOKIE && dialler->is_dialling && !dialler->has_cookie) {
        connect_with(dialler, note.value);
    }
    return false;
}

static void dialler_receive(Link *link, Micros now)
{
    Dialler *dialler = (Dialler *)link;
    endpoint_receive(link, now);
    // Once ENet has connected, the endpoint reports whatever follows.
    dialler->is_dialling &= dialler->endpoint.inbox.peers[0].unread_connects == 0;
    if (!dialler->is_dialling) {
        return;
    }
    if (dialler->give_up_at == 0) {
        dialler->give_up_at = now + CONNECT_PATIENCE;
    }
    if (now >= dialler->give_up_at) {
        give_up(dialler, CLOSE_SILENT);
    } else if (!dialler->has_cookie && now >= dialler->request_at) {
        dialler->request_at = now + REQUEST_INTERVAL;
        endpoint_send_note(&dialler->endpoint, dialler->server, NOTE_REQUEST, dialler->token, 0);
    }
}

static bool dialler_admit(Link *link, int peer)
{
    (void)link;
    (void)peer;
    return true;
}

static void dialler_close(Link *link, int peer, CloseReason reason)
{
    Dialler *dialler = (Dialler *)link;
    if (dialler->is_dialling) {
        give_up(dialler, reason);
    }
    inbox_skip_all(&dialler->endpoint.inbox);
    endpoint_close(link, peer, reason);
}

static PeerInfo dialler_peer_info(const Link *link, int peer)
{
    PeerInfo info = endpoint_peer_info(link, peer);
    info.version = ((const Dialler *)link)->version;
    return info;
}

static bool dialler_is_idle(const Link *link)
{
    return !((const Dialler *)link)->is_dialling && endpoint_is_idle(link);
}

static void dialler_free(Link *link)
{
    endpoint_shut((Endpoint *)link);
    free(link);
}

static const LinkOps DIALLER_OPS = {
    .receive = dialler_receive,
    .next = endpoint_next,
    .send = endpoint_send,
    .flush = endpoint_flush,
    .admit = dialler_admit,
    .close = dialler_close,
    .peer_info = dialler_peer_info,
    .stats = endpoint_stats,
    .is_idle = dialler_is_idle,
    .free = dialler_free,
};

static const EndpointKind DIALLER = {
    .ops = &DIALLER_OPS,
    .on_stranger = on_stranger,
    .reads_max = 1024,
    .passes_max = 1024,
    .outbox_max = 1,
    .reorder_max = 1024,
    .buffer_size = 256 * 1024,
    .datagrams = {.burst = 10000, .interval = MILLISECOND / 10},
};

Link *enet_link_connect(Address server, Error *error)
{
    Dialler *dialler = NEW(Dialler);
    if (!endpoint_open(&dialler->endpoint, &DIALLER, NULL, 1, error)) {
        free(dialler);
        return NULL;
    }
    // What is sent to 0.0.0.0 reaches this machine, and is answered from loopback.
    dialler->server = (Address){server.host ? server.host : LOOPBACK_HOST, server.port};
    dialler->is_dialling = true;
    entropy_fill(&dialler->token, sizeof dialler->token);
    return &dialler->endpoint.link;
}
