// The frames of an open WebSocket, as a server and as a client reads them, cut in two anywhere.
#include <assert.h>

#include "protocol/websocket/framing.h"
#include "protocol/websocket/native/connection.h"
#include "tests/fuzz/fuzz.h"

// Returns how many messages there were.
static int take(const uint8_t *data, size_t size, bool is_client)
{
    PeerTable table = peer_table_new(NULL, 1);
    peer_table_take(&table, 0, address_loopback(1), SECOND);
    peer_table_open(&table, 0);
    inbox_skip_all(&table.inbox);
    WebSocket *connection = websocket_new((WebSocketSetup){&table, 0, -1, is_client}, "greeting");
    size_t cut = size ? data[size - 1] % size : 0;
    websocket_take(connection, data, cut);
    websocket_take(connection, data + cut, size - cut);

    int count = 0;
    for (TransportEvent event; inbox_next(&table.inbox, &event); count++) {
        assert(event.channel < CHANNEL_COUNT && event.size > 0 &&
               event.size < WEBSOCKET_MESSAGE_MAX);
    }
    assert(websocket_status(connection)->reason < CLOSE_REASON_COUNT);
    websocket_free(connection);
    peer_table_free(&table);
    return count;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int count = take(data, size, false) + take(data, size, true);
    fuzz_expect_of_seed(size == 0 || count == 2, "two messages");
    return 0;
}
