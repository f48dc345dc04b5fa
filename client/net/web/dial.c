// A client's Transport over the browser's own WebSocket, to the server that served the page.
#include "client/net/dial.h"

#include <assert.h>
#include <stdlib.h>

#include "common/base/text.h"
#include "common/platform/web/page.h"
#include "protocol/transport/big_endian.h"
#include "protocol/transport/inbox.h"
#include "protocol/websocket/framing.h"

enum { STATE_BACKLOG_MAX = 512 }; // Behind more than this, a command would only arrive stale.

typedef enum { SOCKET_NEW, SOCKET_OPENING, SOCKET_OPEN, SOCKET_CLOSED } SocketState;

typedef struct {
    Transport transport;
    SocketState state;
    int socket;
    Invite invite;
    Micros heard_at;
    Inbox inbox;
    PeerInfo peer;
    TransportStats stats;
} PageSocket;

static void hang_up(PageSocket *self, CloseReason reason)
{
    if (self->state == SOCKET_OPENING || self->state == SOCKET_OPEN) {
        page_socket_close(self->socket, WEBSOCKET_FIRST_REASON + (int)reason);
    }
    self->state = SOCKET_CLOSED;
}

static void lose(PageSocket *self, CloseReason reason)
{
    reason = self->state == SOCKET_OPEN ? reason : CLOSE_SILENT;
    self->peer.version = page_socket_close_number(self->socket);
    hang_up(self, reason);
    inbox_put(&self->inbox, (TransportEvent){.type = TRANSPORT_CLOSED, .reason = reason});
    if (reason == CLOSE_VERSION) {
        page_reload_once();
    }
}

static void take_messages(PageSocket *self, Micros now)
{
    uint8_t bytes[WEBSOCKET_MESSAGE_MAX];
    for (int size; (size = page_socket_receive(self->socket, bytes, sizeof bytes)) >= 0;) {
        self->heard_at = now;
        self->stats.bytes_in += size;
        self->stats.datagrams_in++;
        if (size > 1 && bytes[0] < CHANNEL_COUNT) {
            inbox_put(&self->inbox, (TransportEvent){.type = TRANSPORT_MESSAGE,
                                                     .channel = bytes[0],
                                                     .bytes = bytes + 1,
                                                     .size = size - 1});
        } else if (size == WEBSOCKET_HEARTBEAT_SIZE && bytes[0] == WEBSOCKET_HEARTBEAT) {
            self->peer.round_trip_ms = (int)big_endian_get(bytes + 1, size - 1);
        }
    }
}

// A meeting point is told whom we want, but never the secret.
static int open_socket(const Invite *invite)
{
    bool is_bridged = invite->kind == INVITE_MEETING;
    char path[96];
    snprintf(path, sizeof path, WEBSOCKET_NAME "?" WEBSOCKET_VERSION_KEY "=%d%s%s",
             PROTOCOL_VERSION, is_bridged ? "&" WEBSOCKET_HOST_KEY "=" : "",
             is_bridged ? key_hash_text(invite->host).text : "");
    return page_socket_open(path);
}

static void receive(Transport *transport, Micros now)
{
    PageSocket *self = (PageSocket *)transport;
    if (self->state == SOCKET_NEW) {
        self->socket = open_socket(&self->invite);
        self->state = SOCKET_OPENING;
        self->heard_at = now;
    }
    if (self->state == SOCKET_CLOSED) {
        return;
    }
    if (self->state == SOCKET_OPENING && page_socket_has_opened(self->socket)) {
        self->state = SOCKET_OPEN;
        self->heard_at = now;
        inbox_put(&self->inbox, (TransportEvent){.type = TRANSPORT_CONNECTED});
    }
    take_messages(self, now);
    int code = page_socket_close_code(self->socket);
    if (code) {
        lose(self, websocket_close_reason(code));
    } else if (now - self->heard_at > SILENCE_PATIENCE) {
        lose(self, CLOSE_TIMEOUT);
    }
}

static bool next(Transport *transport, TransportEvent *event)
{
    return inbox_next(&((PageSocket *)transport)->inbox, event);
}

static void send_message(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                         size_t size)
{
    (void)peer;
    PageSocket *self = (PageSocket *)transport;
    if (self->state != SOCKET_OPEN ||
        (channel == CHANNEL_STATE && page_socket_backlog(self->socket) > STATE_BACKLOG_MAX)) {
        return;
    }
    uint8_t message[WEBSOCKET_MESSAGE_MAX] = {(uint8_t)channel};
    assert(size < sizeof message);
    memcpy(message + 1, bytes, size);
    page_socket_send(self->socket, message, size + 1);
    self->stats.bytes_out += size + 1;
    self->stats.datagrams_out++;
}

static void flush(Transport *transport)
{
    (void)transport; // The browser does.
}

static bool admit(Transport *transport, int peer)
{
    (void)transport;
    (void)peer;
    return true;
}

static void close_peer(Transport *transport, int peer, CloseReason reason)
{
    (void)peer;
    hang_up((PageSocket *)transport, reason);
    inbox_skip_all(&((PageSocket *)transport)->inbox);
}

static PeerInfo peer_info(const Transport *transport, int peer)
{
    (void)peer;
    return ((const PageSocket *)transport)->peer;
}

static TransportStats stats(const Transport *transport)
{
    return ((const PageSocket *)transport)->stats;
}

static bool is_idle(const Transport *transport)
{
    return ((const PageSocket *)transport)->state == SOCKET_CLOSED;
}

static void free_socket(Transport *transport)
{
    PageSocket *self = (PageSocket *)transport;
    hang_up(self, CLOSE_TIMEOUT);
    inbox_free(&self->inbox);
    free(self);
}

static const TransportOps OPS = {
    .receive = receive,
    .next = next,
    .send = send_message,
    .flush = flush,
    .admit = admit,
    .close = close_peer,
    .peer_info = peer_info,
    .stats = stats,
    .is_idle = is_idle,
    .free = free_socket,
};

Transport *dial(const Destination *server, Error *error)
{
    (void)error;
    PageSocket *self = NEW(PageSocket);
    self->transport = (Transport){.ops = &OPS, .peer_limit = 1};
    self->inbox = inbox_new(1);
    self->invite = server->invite;
    self->peer.address = server->addresses[0];
    return &self->transport;
}
