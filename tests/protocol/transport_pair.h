// A server with room for one, and a client, on a simulated network.
#pragma once

#include "tests/support/party.h"
#include "tests/support/sim_net.h"

#define PAIR_STEP (10 * MILLISECOND)

typedef struct {
    SimNet *net;
    LinkConditions conditions;
    Party server, client;
    Micros now;
} Pair;

// The transports are unsealed, and have not yet been pumped.
void pair_begin(Pair *pair, uint64_t seed, LinkConditions conditions);
void pair_run(Pair *pair, Micros time);
void pair_finish(Pair *pair);
