// Many headless clients in one process: brings them all into play, then measures them for a while.
#pragma once

#include "client/bots/driver.h"
#include "client/bots/options.h"

// Sums over every client, for the measured time only.
typedef struct {
    int players;
    int watchers; // Those who count the players that they see, and their hits.
    double seconds;
    double join_seconds; // Until the last one had its first snapshot.
    ClientStats stats;
    BotCounts counts;
} SwarmResult;

// Fails, naming the first client that did, unless all play to the end.
bool swarm_run(const BotOptions *options, SwarmResult *result, Error *error);
