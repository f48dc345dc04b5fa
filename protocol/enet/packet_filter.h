// Keeps from ENet what Gloam never sends, and what ENet would spend memory on without limit.
#pragma once

#include "protocol/transport/transport.h"

// How far ahead of its turn a peer's reliable message may be.
typedef struct {
    int size;
    uint16_t delivered[CHANNEL_STATE]; // So far, on each reliable channel.
} ReorderWindow;

// How much of a peer's datagram, of at least two bytes, ENet may read. It stops at a message that
// is a fragment, unreliable, empty, on no reliable channel, or beyond the window.
size_t packet_filter(const ReorderWindow *window, const uint8_t *bytes, size_t size);

// Whether this is ENet's first datagram of a connection. If so, holds it to our size of datagram.
bool packet_filter_connect(uint8_t *bytes, size_t size, uint32_t *cookie, uint32_t *connect_id);
