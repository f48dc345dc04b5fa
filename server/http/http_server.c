#include "server/http/http_server.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/clock.h"
#include "common/platform/poller.h"
#include "common/platform/tcp.h"
#include "common/platform/thread.h"
#include "protocol/transport/address.h"

#define REQUEST_PATIENCE (5 * SECOND)
#define ANSWER_PATIENCE (10 * SECOND)
#define LINGER_PATIENCE (2 * SECOND)

enum {
    SLOWEST_BYTES_A_SECOND = 8 * 1024,
    LINGER_BYTES_MAX = 64 * 1024,
    ACCEPTS_AT_ONCE = 64,
    SWEEP_INTERVAL_MS = 250,
    LISTENER = HTTP_CONNECTIONS_MAX, // Its tag in the poller.
};

// Closing with input unread would reset the connection and lose the answer, so it lingers.
typedef enum { READING, WRITING, LINGERING } Phase;

typedef struct {
    int socket;
    Phase phase;
    Micros opened_at, deadline;
    HttpRequest request;
    HttpResponse response;
    char head[512];
    size_t head_size, sent, discarded;
    HttpReader reader;
} Connection;

struct HttpServer {
    HttpOptions options;
    int listener;
    Poller *poller;
    Thread *thread;
    atomic_bool is_stopping;

    // These belong to the thread.
    Connection *connections[HTTP_CONNECTIONS_MAX];
    int count;
    bool is_out_of_sockets; // The listener is not watched until the next sweep.
    Micros now, sweep_at;
};

HttpResponse http_text(enum http_status status, const char *text)
{
    return (HttpResponse){status, "text/plain; charset=utf-8", .body = text, .size = strlen(text)};
}

HttpResponse http_refuse_method(void)
{
    HttpResponse response = http_text(HTTP_STATUS_METHOD_NOT_ALLOWED, "use GET\n");
    snprintf(response.headers, sizeof response.headers, "Allow: GET, HEAD\r\n");
    return response;
}

// --- One connection

static void release(HttpServer *server, int slot)
{
    Connection *connection = server->connections[slot];
    poller_forget(server->poller, connection->socket);
    if (connection->response.hand_over) {
        connection->response.hand_over(connection->response.owned, connection->socket);
    } else {
        tcp_close(connection->socket);
        free(connection->response.owned);
    }
    free(connection);
    server->connections[slot] = NULL;
    server->count--;
}

static void begin_answer(HttpServer *server, int slot, HttpResponse response)
{
    Connection *connection = server->connections[slot];
    connection->head_size =
        (size_t)snprintf(connection->head, sizeof connection->head,
                         "HTTP/1.1 %d %s\r\nContent-Type: %s\r\nContent-Length: %zu\r\n"
                         "X-Content-Type-Options: nosniff\r\nConnection: close\r\n%s\r\n",
                         response.status, http_status_str(response.status), response.type,
                         response.size, response.headers);
    if (connection->request.method == HTTP_HEAD || response.status == HTTP_STATUS_NOT_MODIFIED) {
        response.size = 0;
    }
    connection->response = response;
    connection->phase = WRITING;
    connection->deadline = server->now + ANSWER_PATIENCE;
    poller_watch(server->poller, connection->socket, POLL_TO_WRITE, slot);
}

static void refuse(HttpServer *server, int slot, enum http_status status)
{
    begin_answer(server, slot, http_text(status, http_status_str(status)));
}

// These three return whether the connection goes on.
static bool read_request(HttpServer *server, int slot)
{
    Connection *connection = server->connections[slot];
    HttpReader *reader = &connection->reader;
    int size = tcp_receive(connection->socket, reader->bytes + reader->size,
                           (size_t)(HTTP_REQUEST_MAX - reader->size));
    if (size <= 0) {
        return size == 0;
    }
    enum http_status status = http_reader_advance(reader, size, &connection->request);
    if (status == HTTP_STATUS_OK) {
        connection->response =
            server->options.handler(server->options.context, &connection->request);
        if (connection->response.hand_over) {
            return false;
        }
        begin_answer(server, slot, connection->response);
    } else if (status != HTTP_STATUS_CONTINUE) {
        refuse(server, slot, status);
    }
    return true;
}

static bool write_answer(HttpServer *server, int slot)
{
    Connection *connection = server->connections[slot];
    size_t head_size = connection->head_size;
    size_t whole_size = head_size + connection->response.size;
    size_t at = connection->sent;
    int sent = at < head_size
                   ? tcp_send(connection->socket, connection->head + at, head_size - at)
                   : tcp_send(connection->socket, connection->response.body + (at - head_size),
                              whole_size - at);
    if (sent < 0) {
        return false;
    }
    connection->sent += (size_t)sent;
    connection->deadline += sent * SECOND / SLOWEST_BYTES_A_SECOND;
    if (connection->deadline > server->now + 2 * ANSWER_PATIENCE) {
        connection->deadline = server->now + 2 * ANSWER_PATIENCE;
    }
    if (connection->sent == whole_size) {
        tcp_finish(connection->socket);
        connection->phase = LINGERING;
        connection->deadline = server->now + LINGER_PATIENCE;
        poller_watch(server->poller, connection->socket, POLL_TO_READ, slot);
    }
    return true;
}

static bool linger(HttpServer *server, int slot)
{
    Connection *connection = server->connections[slot];
    int size = tcp_receive(connection->socket, connection->reader.bytes, HTTP_REQUEST_MAX);
    connection->discarded += (size_t)max_int(size, 0);
    return size >= 0 && connection->discarded < LINGER_BYTES_MAX;
}

static void attend(HttpServer *server, int slot)
{
    static bool (*const STEPS[])(HttpServer * server, int slot) = {
        [READING] = read_request, [WRITING] = write_answer, [LINGERING] = linger};
    if (!STEPS[server->connections[slot]->phase](server, slot)) {
        release(server, slot);
    }
}

// --- All of them

static bool has_too_many(const HttpServer *server, Address from)
{
    if (address_is_loopback(from) || address_same_host(from, server->options.proxy)) {
        return false;
    }
    int count = 0;
    for (int i = 0; i < HTTP_CONNECTIONS_MAX; i++) {
        const Connection *other = server->connections[i];
        count += other && address_origin(other->request.from) == address_origin(from);
    }
    return count >= HTTP_CONNECTIONS_PER_ADDRESS;
}

// Downloads under way are the last to make room, so that idle connections cannot starve them.
static bool yields_before(const Connection *a, const Connection *b)
{
    bool is_writing = a->phase == WRITING;
    return is_writing != (b->phase == WRITING) ? !is_writing : a->opened_at < b->opened_at;
}

static int make_room(HttpServer *server)
{
    int chosen = 0;
    for (int i = 0; i < HTTP_CONNECTIONS_MAX; i++) {
        if (!server->connections[i]) {
            return i;
        }
        chosen = yields_before(server->connections[i], server->connections[chosen]) ? i : chosen;
    }
    release(server, chosen);
    return chosen;
}

static void take_connection(HttpServer *server, int socket, Address from)
{
    if (has_too_many(server, from)) {
        tcp_close(socket);
        return;
    }
    int slot = make_room(server);
    Connection *connection = NEW(Connection);
    connection->socket = socket;
    connection->request.from = from;
    connection->opened_at = server->now;
    connection->deadline = server->now + REQUEST_PATIENCE;
    http_reader_init(&connection->reader);
    server->connections[slot] = connection;
    server->count++;
    poller_watch(server->poller, socket, POLL_TO_READ, slot);
}

static void accept_some(HttpServer *server)
{
    for (int i = 0; i < ACCEPTS_AT_ONCE; i++) {
        Address from;
        int socket = tcp_accept(server->listener, &from);
        if (socket == TCP_ENDED) {
            server->is_out_of_sockets = true;
            poller_forget(server->poller, server->listener);
        }
        if (socket < 0) {
            return;
        }
        take_connection(server, socket, from);
    }
}

// A browser opens connections that it may never use, and must not find an answer in one.
static void sweep(HttpServer *server)
{
    server->sweep_at = server->now + SWEEP_INTERVAL_MS * MILLISECOND;
    for (int slot = 0; slot < HTTP_CONNECTIONS_MAX; slot++) {
        const Connection *connection = server->connections[slot];
        if (!connection || server->now < connection->deadline) {
            continue;
        }
        if (connection->phase == READING && connection->reader.size > 0) {
            refuse(server, slot, HTTP_STATUS_REQUEST_TIMEOUT);
        } else {
            release(server, slot);
        }
    }
    if (server->is_out_of_sockets) {
        server->is_out_of_sockets = false;
        poller_watch(server->poller, server->listener, POLL_TO_READ, LISTENER);
    }
}

static void run(void *context)
{
    HttpServer *server = context;
    while (!server->is_stopping) {
        bool has_timers = server->count > 0 || server->is_out_of_sockets;
        const int *ready;
        int count = poller_wait(server->poller, HTTP_CONNECTIONS_MAX + 1,
                                has_timers ? SWEEP_INTERVAL_MS : POLL_FOR_EVER, &ready);
        server->now = clock_now();
        for (int i = 0; i < count; i++) {
            if (ready[i] == LISTENER) {
                accept_some(server);
            } else {
                attend(server, ready[i]);
            }
        }
        if (server->now >= server->sweep_at) {
            sweep(server);
        }
    }
}

HttpServer *http_server_open(const HttpOptions *options, Error *error)
{
    int listener = tcp_listen(options->address, error);
    if (listener < 0) {
        return NULL;
    }
    HttpServer *server = NEW(HttpServer);
    server->options = *options;
    server->listener = listener;
    server->poller = poller_new();
    poller_watch(server->poller, listener, POLL_TO_READ, LISTENER);
    server->thread = thread_start("gloam-http", run, server);
    return server;
}

uint16_t http_server_port(const HttpServer *server)
{
    return tcp_port(server->listener);
}

void http_server_close(HttpServer *server)
{
    if (!server) {
        return;
    }
    server->is_stopping = true;
    poller_interrupt(server->poller);
    thread_join(server->thread);
    for (int slot = 0; slot < HTTP_CONNECTIONS_MAX; slot++) {
        if (server->connections[slot]) {
            release(server, slot);
        }
    }
    poller_free(server->poller);
    tcp_close(server->listener);
    free(server);
}
