// Keeps from ENet what Gloam never sends, and what ENet would spend memory on without limit.
#pragma once

#include <enet/enet.h>

#include "common/base/error.h"

// Has the kernel drop empty and oversized datagrams, each of which would end a pass of ENet's
// early. That matters to a server, whose passes are long. A client just starts another.
bool sieve_attach(ENetSocket socket, Error *error);

// The peer that the host's present datagram is from and addressed to, or NULL.
ENetPeer *sieve_sender(const ENetHost *host);

// How much of that datagram ENet may read: it stops at a fragment, an empty message, a message of
// the wrong kind for its channel, or a reliable one more than `reorder_max` ahead of its turn.
size_t sieve_passing_size(const ENetPeer *sender, int reorder_max);
