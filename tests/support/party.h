// A transport, with a record of what it has told its owner.
#pragma once

#include "protocol/transport/transport.h"

typedef struct {
    Transport *transport;
    int connects, closes;
    int peer;           // Of the last event.
    CloseReason reason; // Of the last close.
    int messages[CHANNEL_COUNT];
    int out_of_order; // Numbered messages that were not the next on their reliable channel.
    uint8_t last[MESSAGE_MAX];
    size_t last_size;
    int sent[CHANNEL_COUNT];
} Party;

// Receives, records each event and flushes.
void party_pump(Party *party, Micros now);
// Sends the channel's next numbered message, of at least four bytes.
void party_send(Party *party, int peer, Channel channel, size_t size);
