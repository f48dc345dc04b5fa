// A native client's end of the WebSocket transport.
#include <http_parser.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/tcp.h"
#include "protocol/websocket/framing.h"
#include "protocol/websocket/native/connection.h"
#include "protocol/websocket/native/websocket_transport.h"

enum { SWITCHING_PROTOCOLS = 101 };

typedef struct {
    PeerTable table;
    Address server;
    WebSocket *connection; // NULL once it has ended.
    WebSocketStatus last_status;
    http_parser answer;
} WebSocketClient;

static void drop(PeerTable *table, int peer, CloseReason reason)
{
    WebSocketClient *client = (WebSocketClient *)table;
    // The owner hears of this end although it has heard of no beginning.
    if (table->slots[peer].state == SLOT_OPENING) {
        table->slots[peer].state = SLOT_OPEN;
        reason = reason == CLOSE_TIMEOUT ? CLOSE_SILENT : reason;
    }
    client->last_status = *websocket_status(client->connection);
    websocket_free(client->connection);
    client->connection = NULL;
    peer_table_release(table, peer, reason);
}

// The answer's key is not checked: the seal proves far more of who has answered.
static void read_answer(WebSocketClient *client)
{
    static const http_parser_settings NO_CALLBACKS;
    char bytes[1024];
    int size = tcp_receive(websocket_socket(client->connection), bytes, sizeof bytes);
    if (size <= 0) {
        if (size < 0) {
            drop(&client->table, 0, CLOSE_SILENT);
        }
        return;
    }
    http_parser *answer = &client->answer;
    size_t used = http_parser_execute(answer, &NO_CALLBACKS, bytes, (size_t)size);
    if (answer->http_errno != HPE_OK || answer->status_code > SWITCHING_PROTOCOLS) {
        drop(&client->table, 0, CLOSE_HANDSHAKE);
    } else if (answer->upgrade) {
        peer_table_open(&client->table, 0);
        websocket_take(client->connection, (const uint8_t *)bytes + used, (size_t)size - used);
    }
}

static void client_side_flush(Transport *transport)
{
    WebSocketClient *client = (WebSocketClient *)transport;
    if (client->connection) {
        client->table.slots[0].backlog = websocket_flush(client->connection);
    }
}

static void client_side_receive(Transport *transport, Micros now)
{
    WebSocketClient *client = (WebSocketClient *)transport;
    PeerTable *table = &client->table;
    table->now = now;
    if (!client->connection) {
        return;
    }
    // The wait starts when the transport is first told the time.
    if (table->slots[0].state == SLOT_FREE) {
        peer_table_take(table, 0, client->server, CONNECT_PATIENCE);
    }
    if (table->slots[0].state == SLOT_OPENING) {
        client_side_flush(transport);
        read_answer(client);
    } else {
        websocket_receive(client->connection);
    }
    if (client->connection && websocket_status(client->connection)->has_ended) {
        drop(table, 0, websocket_status(client->connection)->reason);
    }
    peer_table_sweep(table, drop);
}

static void client_side_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                             size_t size)
{
    WebSocketClient *client = (WebSocketClient *)transport;
    if (peer_table_may_send(&client->table, peer)) {
        websocket_send(client->connection, channel, bytes, size);
    }
}

static void client_side_close(Transport *transport, int peer, CloseReason reason)
{
    WebSocketClient *client = (WebSocketClient *)transport;
    inbox_skip_all(&client->table.inbox);
    if (peer_table_begin_close(&client->table, peer, reason)) {
        websocket_close(client->connection, reason);
    } else if (client->connection && client->table.slots[peer].state != SLOT_CLOSING) {
        drop(&client->table, peer, reason);
    }
}

static PeerInfo client_side_peer_info(const Transport *transport, int peer)
{
    (void)peer;
    const WebSocketClient *client = (const WebSocketClient *)transport;
    WebSocketStatus status =
        client->connection ? *websocket_status(client->connection) : client->last_status;
    return (PeerInfo){.address = client->server,
                      .round_trip_ms = status.round_trip_ms,
                      .version = status.version};
}

static bool client_side_is_idle(const Transport *transport)
{
    return !((const WebSocketClient *)transport)->connection && peer_table_is_idle(transport);
}

static void client_side_free(Transport *transport)
{
    WebSocketClient *client = (WebSocketClient *)transport;
    if (client->connection) {
        websocket_free(client->connection);
    }
    peer_table_free(&client->table);
    free(client);
}

Transport *websocket_transport_connect(const WebSocketUrl *url, Address server, Error *error)
{
    static const TransportOps OPS = {
        .receive = client_side_receive,
        .next = peer_table_next,
        .send = client_side_send,
        .flush = client_side_flush,
        .admit = peer_table_admit,
        .close = client_side_close,
        .peer_info = client_side_peer_info,
        .stats = peer_table_stats,
        .is_idle = client_side_is_idle,
        .free = client_side_free,
    };
    int socket = tcp_connect(server, error);
    if (socket < 0) {
        return NULL;
    }
    char request[1024];
    snprintf(request, sizeof request,
             "GET %s/" WEBSOCKET_NAME "?" WEBSOCKET_VERSION_KEY "=%d HTTP/1.1\r\nHost: %s\r\n"
             "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
             "Sec-WebSocket-Key: %s\r\n\r\n",
             url->folder, PROTOCOL_VERSION, url->authority, websocket_key_new().text);
    WebSocketClient *client = NEW(WebSocketClient);
    *client = (WebSocketClient){.table = peer_table_new(&OPS, 1), .server = server};
    client->connection = websocket_new((WebSocketSetup){&client->table, 0, socket, true}, request);
    http_parser_init(&client->answer, HTTP_RESPONSE);
    return &client->table.transport;
}

bool websocket_url_parse(const char *text, WebSocketUrl *url, Error *error)
{
    static const char SCHEME[] = "ws://";
    struct http_parser_url parts = {0};
    if (strncmp(text, SCHEME, strlen(SCHEME)) != 0 || strlen(text) >= sizeof url->folder ||
        http_parser_parse_url(text, strlen(text), false, &parts) != 0) {
        return error_set(error, "expected ws://HOST[:PORT][/FOLDER], without TLS, not \"%s\"",
                         text);
    }
    const char *authority = text + strlen(SCHEME);
    const char *folder = text + parts.field_data[UF_PATH].off;
    int size = parts.field_data[UF_PATH].len;
    snprintf(url->authority, sizeof url->authority, "%.*s", (int)strcspn(authority, "/?#"),
             authority);
    snprintf(url->folder, sizeof url->folder, "%.*s", size - (size > 0 && folder[size - 1] == '/'),
             folder);
    return true;
}
