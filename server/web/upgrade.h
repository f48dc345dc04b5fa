// Judges a request for a WebSocket: whether it is well formed, and whose it really is.
#pragma once

#include "protocol/websocket/native/websocket_transport.h"
#include "server/http/request.h"

typedef struct {
    Address proxy;        // Believed about its players' addresses, as loopback is.
    bool trusts_loopback; // The host says that no proxy or tunnel runs on this machine.
} ProxyPolicy;

// X-Forwarded-For is believed from loopback and from `proxy`, and only its last entry, which the
// proxy wrote. Returns HTTP_STATUS_SWITCHING_PROTOCOLS, with all of the arrival but its socket; or
// the status with which to refuse, and a constant sentence for the log.
enum http_status upgrade_judge(const HttpRequest *request, ProxyPolicy policy,
                               WebSocketArrival *arrival, const char **why);
