// The server as browsers see it: the page, and a transport for those who open its WebSocket.
#pragma once

#include "protocol/transport/transport.h"
#include "server/http/http_server.h"
#include "server/log/log.h"
#include "server/meet/bridge.h"
#include "server/thread/task_queue.h"
#include "server/web/upgrade.h"

typedef struct Web Web;

typedef struct {
    Address address;
    ProxyPolicy policy;
    const char *folder; // The page's; empty for the one that was built or installed.
    Transport *sibling; // The server's unsealed UDP transport, whose limits are shared.
    TaskQueue *tasks;   // Run by the thread that uses the transports.
    const Log *log;
    HttpHandler *status; // Answers for /status.
    void *status_context;
    Bridge *bridge; // Takes the WebSockets that name another host. May be NULL.
} WebOptions;

// The error says how to mend it.
Web *web_open(const WebOptions *options, Error *error);
// The caller frees it, after it has stopped the web and run its tasks.
Transport *web_transport(const Web *web);

// Stops listening. Run the tasks between these two. NULL is allowed.
void web_stop(Web *web);
void web_free(Web *web);
