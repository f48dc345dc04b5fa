// A seeded network in memory, with delay, jitter, loss and duplication, behind the Transport
// interface. It keeps no clock: time is what `transport_receive` was last told.
#pragma once

#include "protocol/transport/transport.h"
#include "tests/support/link_conditions.h"

typedef struct SimNet SimNet;

// Sees, and may alter, each message that enters the network.
typedef void NetTap(void *context, bool is_to_server, Channel channel, uint8_t *bytes, size_t size);

SimNet *sim_net_new(uint64_t seed);
// Free the transports first.
void sim_net_free(SimNet *net);
void sim_net_tap(SimNet *net, NetTap *tap, void *context);

Transport *sim_net_listen(SimNet *net, int peers_max);
// Each call is a new source port on `host`. The transport reads `conditions` for as long as it
// lives.
Transport *sim_net_connect(SimNet *net, uint32_t host, const LinkConditions *conditions);
