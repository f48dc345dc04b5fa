// One WebSocket connection: frames over a socket, by wslay. The only file that knows that library.
#pragma once

#include "protocol/transport/peer_table.h"

typedef struct WebSocket WebSocket;

typedef struct {
    PeerTable *table; // Gets its messages, and counts its bytes.
    int peer;
    int socket;
    bool is_client;
} WebSocketSetup;

typedef struct {
    bool has_ended; // Nothing more will come.
    CloseReason reason;
    int version; // What the server said as it closed, or 0.
    int round_trip_ms;
} WebSocketStatus;

// Takes the socket. `greeting` is its end's half of the HTTP handshake, and is sent first.
WebSocket *websocket_new(WebSocketSetup setup, const char *greeting);
// Sends what the socket will take at once, and closes it.
void websocket_free(WebSocket *connection);

int websocket_socket(const WebSocket *connection);
const WebSocketStatus *websocket_status(const WebSocket *connection);

// Reads a bounded amount from the socket.
void websocket_receive(WebSocket *connection);
// For bytes that came behind the handshake.
void websocket_take(WebSocket *connection, const uint8_t *bytes, size_t size);

// These queue. A state message is dropped if earlier ones are not leaving this machine.
void websocket_send(WebSocket *connection, Channel channel, const uint8_t *bytes, size_t size);
void websocket_ping(WebSocket *connection);
void websocket_close(WebSocket *connection, CloseReason reason);
bool websocket_has_output(const WebSocket *connection);
// Returns how many bytes are still queued.
size_t websocket_flush(WebSocket *connection);
