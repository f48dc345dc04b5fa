// Reads a fuzzer's bytes as a conversation inside the seal, and gives it a transport to happen on.
//
// Each step is one byte whose low two bits are a channel, or 3 for time passing, and whose other
// bits are a number; for a channel there follow two bytes of size, low first, and the message.
#pragma once

#include "protocol/transport/transport.h"

typedef struct {
    const uint8_t *data;
    size_t size;
} Conversation;

typedef struct {
    bool is_message;
    int number; // The sender, or how long to wait.
    TransportEvent event;
} Utterance;

bool conversation_next(Conversation *conversation, Utterance *utterance);

enum { MOCK_PEERS = 3 };

// Delivers `event` at the next poll, and throws away whatever is sent.
typedef struct {
    Transport transport;
    bool has_event;
    TransportEvent event;
} MockTransport;

MockTransport mock_transport(void);
