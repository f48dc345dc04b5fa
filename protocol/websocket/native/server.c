// The server's end of the WebSocket transport.
#include <stdio.h>
#include <stdlib.h>

#include "common/platform/poller.h"
#include "protocol/transport/admission.h"
#include "protocol/websocket/native/connection.h"
#include "protocol/websocket/native/websocket_transport.h"

#define PING_INTERVAL SECOND
// So long a ping waits to share a segment with something else.
#define PING_LEEWAY (100 * MILLISECOND)

typedef struct {
    WebSocket *connection;
    Micros ping_at;
    bool needs_flush; // Kept here, so that a flush need not visit every connection.
} WebSocketPeer;

typedef struct {
    PeerTable table;
    WebSocketPeer *peers;
    Poller *poller;
} WebSocketServer;

static void drop(PeerTable *table, int peer, CloseReason reason)
{
    WebSocketServer *server = (WebSocketServer *)table;
    WebSocket *connection = server->peers[peer].connection;
    poller_forget(server->poller, websocket_socket(connection));
    websocket_close(connection,
                    table->slots[peer].state == SLOT_CLOSING ? table->slots[peer].reason : reason);
    websocket_free(connection);
    server->peers[peer].connection = NULL;
    peer_table_release(table, peer, reason);
}

static void count_refusal(PeerTable *table, Address from, CloseReason reason, int version)
{
    table->stats.refusals[reason]++;
    admission_log_refusal(table, from, reason, version);
}

// Returns the slot, now free, or -1 and why not.
static int find_slot(PeerTable *table, const WebSocketArrival *arrival, CloseReason *refusal)
{
    if (arrival->version != PROTOCOL_VERSION) {
        *refusal = CLOSE_VERSION;
        return -1;
    }
    if (!admission_take_try(table, arrival->from)) {
        *refusal = CLOSE_RATE_LIMIT;
        return -1;
    }
    int peer = admission_find_slot(table, arrival->from, refusal);
    if (peer >= 0 && table->slots[peer].state == SLOT_OPEN) {
        count_refusal(table, table->slots[peer].address, CLOSE_FULL, 0);
    }
    if (peer >= 0 && table->slots[peer].state != SLOT_FREE) {
        drop(table, peer, CLOSE_FULL);
    }
    return peer;
}

// A page cannot read an HTTP status, so even a refusal is an upgrade, followed by a close.
int websocket_transport_adopt(Transport *transport, const WebSocketArrival *arrival, Micros now)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    PeerTable *table = &server->table;
    table->now = now;
    CloseReason refusal;
    int peer = find_slot(table, arrival, &refusal);

    char greeting[256];
    snprintf(greeting, sizeof greeting,
             "HTTP/1.1 101 Switching Protocols\r\nUpgrade: websocket\r\nConnection: Upgrade\r\n"
             "Sec-WebSocket-Accept: %s\r\n\r\n",
             websocket_key_answer(&arrival->key).text);
    WebSocket *connection =
        websocket_new((WebSocketSetup){table, peer, arrival->socket, false}, greeting);
    if (peer < 0) {
        count_refusal(table, arrival->from, refusal, arrival->version);
        websocket_close(connection, refusal);
        websocket_free(connection);
        return -1;
    }
    server->peers[peer] = (WebSocketPeer){connection, now, .needs_flush = true};
    poller_watch(server->poller, arrival->socket, POLL_TO_READ, peer);
    peer_table_take(table, peer, arrival->from, OPENING_PATIENCE);
    table->slots[peer].is_indirect = arrival->is_indirect;
    peer_table_open(table, peer);
    return peer;
}

static void server_side_receive(Transport *transport, Micros now)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    PeerTable *table = &server->table;
    table->now = now;
    if (table->used == 0) {
        return;
    }
    const int *ready;
    int count = poller_wait(server->poller, table->used, 0, &ready);
    for (int i = 0; i < count; i++) {
        WebSocket *connection = server->peers[ready[i]].connection;
        websocket_receive(connection);
        server->peers[ready[i]].needs_flush |= websocket_has_output(connection);
        if (websocket_status(connection)->has_ended) {
            drop(table, ready[i], websocket_status(connection)->reason);
        }
    }
    peer_table_sweep(table, drop);
}

static void server_side_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                             size_t size)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    if (peer_table_may_send(&server->table, peer)) {
        websocket_send(server->peers[peer].connection, channel, bytes, size);
        server->peers[peer].needs_flush = true;
    }
}

static void server_side_flush(Transport *transport)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    PeerTable *table = &server->table;
    for (int i = 0; i < table->used; i++) {
        WebSocketPeer *peer = &server->peers[i];
        if (!peer->connection || (!peer->needs_flush && table->now < peer->ping_at + PING_LEEWAY)) {
            continue;
        }
        // This also finds the peer that sends pings and never reads the answers.
        if (table->now >= peer->ping_at && peer_table_may_send(table, i)) {
            peer->ping_at = table->now + PING_INTERVAL;
            websocket_ping(peer->connection);
        }
        table->slots[i].backlog = websocket_flush(peer->connection);
        peer->needs_flush = table->slots[i].backlog > 0;
    }
}

// The slot is released when the client answers the close, or at its deadline.
static void server_side_close(Transport *transport, int peer, CloseReason reason)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    admission_log_close(&server->table, peer, reason);
    if (peer_table_begin_close(&server->table, peer, reason)) {
        websocket_close(server->peers[peer].connection, reason);
        server->peers[peer].needs_flush = true;
    }
}

static PeerInfo server_side_peer_info(const Transport *transport, int peer)
{
    const WebSocketServer *server = (const WebSocketServer *)transport;
    const WebSocket *connection = server->peers[peer].connection;
    return (PeerInfo){.address = server->table.slots[peer].address,
                      .is_indirect = server->table.slots[peer].is_indirect,
                      .round_trip_ms =
                          connection ? websocket_status(connection)->round_trip_ms : 0};
}

static void server_side_free(Transport *transport)
{
    WebSocketServer *server = (WebSocketServer *)transport;
    while (server->table.used > 0) {
        drop(&server->table, server->table.used - 1, CLOSE_TIMEOUT);
    }
    admission_leave(&server->table);
    peer_table_free(&server->table);
    poller_free(server->poller);
    free(server->peers);
    free(server);
}

static Transport *serve(Admission *admission, int peer_limit)
{
    static const TransportOps OPS = {
        .receive = server_side_receive,
        .next = peer_table_next,
        .send = server_side_send,
        .flush = server_side_flush,
        .admit = admission_admit,
        .close = server_side_close,
        .peer_info = server_side_peer_info,
        .stats = peer_table_stats,
        .is_idle = peer_table_is_idle,
        .free = server_side_free,
    };
    WebSocketServer *server = NEW(WebSocketServer);
    *server = (WebSocketServer){peer_table_new(&OPS, peer_limit),
                                NEW_ARRAY(WebSocketPeer, peer_limit), poller_new()};
    admission_join(admission, &server->table);
    return &server->table.transport;
}

Transport *websocket_transport_serve(Transport *sibling)
{
    return serve(((PeerTable *)sibling)->admission, sibling->peer_limit);
}

Transport *websocket_transport_serve_apart(int peers_max, int peers_per_address)
{
    return serve(admission_new(peers_max, peers_per_address, refusal_log_new(NULL, NULL)),
                 peers_max + SPARE_SLOTS);
}
