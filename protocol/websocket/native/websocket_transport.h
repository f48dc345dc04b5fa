// The transport over WebSocket: the server's end, and a native client's for the load tool.
#pragma once

#include "common/base/error.h"
#include "protocol/transport/transport.h"
#include "protocol/websocket/native/accept_key.h"

// A request for a WebSocket that an HTTP server has read, and not yet answered.
typedef struct {
    int socket;
    Address from;     // The player's, if a proxy is between.
    bool is_indirect; // As in PeerInfo.
    int version;      // The protocol that the player speaks.
    WebSocketKey key;
} WebSocketArrival;

// It listens on nothing itself. It shares the limits of `sibling`, another unsealed transport of
// the same server, and has as many slots.
Transport *websocket_transport_serve(Transport *sibling);
// The same, with limits of its own.
Transport *websocket_transport_serve_apart(int peers_max, int peers_per_address);
// Takes the socket, and opens or refuses the connection. Returns the peer, or -1.
int websocket_transport_adopt(Transport *transport, const WebSocketArrival *arrival, Micros now);

typedef struct {
    char authority[256]; // HOST or HOST:PORT
    char folder[256];    // The page's, without its last slash.
} WebSocketUrl;

// Reads ws://HOST[:PORT][/FOLDER].
bool websocket_url_parse(const char *text, WebSocketUrl *url, Error *error);
Transport *websocket_transport_connect(const WebSocketUrl *url, Address server, Error *error);
