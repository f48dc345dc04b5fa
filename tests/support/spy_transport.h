// A transport around a transport that shows each message to a test, and lets it rewrite those
// coming in.
#pragma once

#include "protocol/messages/packet.h"

// Either function may be NULL.
typedef struct {
    void (*incoming)(void *context, int peer, Packet *packet);
    void (*outgoing)(void *context, int peer, Channel channel, const uint8_t *bytes, size_t size);
    void *context;
} Spy;

// Takes ownership of `inner`, and reads `spy` for as long as it lives.
Transport *spy_transport_new(Transport *inner, const Spy *spy);
