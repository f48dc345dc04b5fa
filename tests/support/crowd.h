// A room of scripted players on the arena, as gloam-bots makes one, but inside a testbed.
#pragma once

#include "client/bots/script.h"
#include "tests/support/testbed.h"

typedef struct {
    BotScript scripts[ROOM_PLAYERS_MAX];
} Crowd;

// Returns whether they are all playing. They are the testbed's first clients, and their `context`
// is the crowd.
bool crowd_gather(Crowd *crowd, Testbed *testbed, int players, LinkConditions conditions);
// Their `watch`, for one that replaces it to call.
void crowd_watch(TestClient *test_client, const View *view);

// What one of them got, for each second of a run.
typedef struct {
    double bytes, snapshots;
    double loss_percent; // Of the snapshots that were sent, give or take those on their way.
    // The mean age of the last acknowledged snapshot: the round trip, and the wait for the next.
    double age_ms;
} Reception;

// Runs the testbed, and averages over its first `players`.
Reception crowd_run(Testbed *testbed, int players, int seconds);
