// Nearly every datagram is one state message and nothing else. Such a message has no use for ENet's
// queues and allocations, so it is written and read here, byte for byte as ENet would do it.
#pragma once

#include <enet/enet.h>

#include "protocol/link/link.h"

// Whether ENet has nothing for `peer` that could share the message's datagram.
bool shortcut_is_open(const ENetPeer *peer);
// Returns the size of the datagram.
size_t shortcut_write(ENetPeer *peer, const uint8_t *bytes, size_t size,
                      uint8_t datagram[DATAGRAM_MAX]);
// Whether the host's present datagram, from `sender`, is such a message. Unlike ENet, this lets
// duplicates through: the seal drops them.
bool shortcut_read(const ENetPeer *sender, LinkEvent *event);
