// Judges a request for a WebSocket: whether it is well formed, and whose it really is.
#pragma once

#include "protocol/websocket/native/websocket_transport.h"
#include "server/http/request.h"

// X-Forwarded-For is believed from loopback and from `proxy`, and only its last entry, which the
// proxy wrote. Returns HTTP_STATUS_SWITCHING_PROTOCOLS, with all of the arrival but its socket; or
// the status with which to refuse, and a constant sentence for the log.
enum http_status upgrade_judge(const HttpRequest *request, Address proxy, WebSocketArrival *arrival,
                               const char **why);
