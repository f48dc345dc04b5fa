// The proof that an HTTP server understood a request for a WebSocket (RFC 6455, section 4).
#pragma once

enum { WEBSOCKET_KEY_LENGTH = 24 };

// Base64.
typedef struct {
    char text[32];
} WebSocketKey;

WebSocketKey websocket_key_new(void);
WebSocketKey websocket_key_answer(const WebSocketKey *key);
