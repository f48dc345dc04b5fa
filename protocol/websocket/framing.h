// What the game puts in a WebSocket, for both its ends. docs/web.md describes it.
#pragma once

#include "protocol/transport/transport.h"

// Beside the page, with the client's version in the query: play?protocol=2
#define WEBSOCKET_NAME "play"
#define WEBSOCKET_VERSION_KEY "protocol"
#define WEBSOCKET_HOST_KEY "host" // At a meeting point: whom to be carried to.

enum {
    // A binary message's first byte is a Channel, or this. The round trip follows, in milliseconds.
    WEBSOCKET_HEARTBEAT = CHANNEL_COUNT,
    WEBSOCKET_HEARTBEAT_SIZE = 3,
    WEBSOCKET_MESSAGE_MAX = 1 + DATAGRAM_MAX,

    WEBSOCKET_NORMAL_CLOSURE = 1000,
    WEBSOCKET_FIRST_REASON = 4000, // A close code is this plus a CloseReason.
};

static inline CloseReason websocket_close_reason(int code)
{
    if (code >= WEBSOCKET_FIRST_REASON) {
        return close_reason_from_wire((uint32_t)(code - WEBSOCKET_FIRST_REASON));
    }
    return code == WEBSOCKET_NORMAL_CLOSURE ? CLOSE_GOODBYE : CLOSE_TIMEOUT;
}
