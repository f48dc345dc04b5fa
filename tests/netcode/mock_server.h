// Real snapshots of a world that the test arranges by hand, with no rules and no link behind them.
#pragma once

#include "protocol/snapshot/reader.h"
#include "protocol/snapshot/writer.h"

enum { MOCK_STREAM = 1, MOCK_INTERVAL = 3, MOCK_SLOTS = 128 };
// The players in the world from the start, on opposite sides.
enum { VIEWER, FOE };

typedef struct {
    Level *level;
    RoundParams params;
    History *history;
    SnapshotWriter *writer;
    SnapshotReader reader;
    Packet packet; // The newest snapshot.

    // What the next snapshot will say.
    View whole;
    CommandAck self;
    Avatar avatar;
} MockServer;

// A dark hall, 64 tiles long, with the foe two tiles to the viewer's right. The state is a
// MockServer.
int mock_server_setup(void **state);
int mock_server_teardown(void **state);
#define MOCK_SERVER_TEST(name) \
    cmocka_unit_test_setup_teardown(name, mock_server_setup, mock_server_teardown)

// Writes the next snapshot into `packet`, and moves `whole` on by one interval.
void mock_server_write(MockServer *mock);
// Also has `reader` read and acknowledge it. Returns all that it holds.
const View *mock_server_deliver(MockServer *mock);
