// A small HTTP server on a thread of its own. It answers one request on each connection, in bounded
// time and memory, and sleeps while it has none.
#pragma once

#include "server/http/request.h"

enum { HTTP_CONNECTIONS_MAX = 512, HTTP_CONNECTIONS_PER_ADDRESS = 64 };

typedef struct {
    enum http_status status;
    const char *type;
    char headers[256]; // Any others, each ending with \r\n.
    const char *body;  // It must last as long as the server, unless it is `owned`.
    size_t size;
    void *owned; // Freed once the answer has gone.

    // If set, nothing is sent: this is given `owned` and the socket, and the server forgets both.
    void (*hand_over)(void *owned, int socket);
} HttpResponse;

// Runs on the server's thread.
typedef HttpResponse HttpHandler(void *context, const HttpRequest *request);

typedef struct {
    Address address;
    Address proxy; // Like loopback, it has no cap on its connections.
    HttpHandler *handler;
    void *context;
} HttpOptions;

typedef struct HttpServer HttpServer;

HttpServer *http_server_open(const HttpOptions *options, Error *error);
uint16_t http_server_port(const HttpServer *server);
// Waits for the thread. NULL is allowed.
void http_server_close(HttpServer *server);

// An answer in plain text, which must be a constant.
HttpResponse http_text(enum http_status status, const char *text);
// For a request that does not only read.
HttpResponse http_refuse_method(void);
