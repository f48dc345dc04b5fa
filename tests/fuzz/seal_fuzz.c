// Each side of the seal against an unsealed peer. The input is that peer's messages: a channel, a
// size and the bytes of each. With no keys, it can never be announced or heard.
#include <assert.h>

#include "protocol/seal/seal.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/sim_net.h"

static void pump(Transport *sealed, Transport *stranger, Micros now)
{
    TransportEvent event;
    transport_receive(stranger, now);
    while (transport_next(stranger, &event)) {
    }
    transport_receive(sealed, now);
    while (transport_next(sealed, &event)) {
        assert(event.type == TRANSPORT_CLOSED);
    }
}

static void converse(bool is_server_sealed, const uint8_t *data, size_t size)
{
    static const LinkConditions CALM = {0};
    SimNet *net = sim_net_new(1);
    Transport *server = sim_net_listen(net, 1);
    Transport *client = sim_net_connect(net, 1, &CALM);
    Transport *sealed =
        is_server_sealed ? seal_server(server, &(Identity){0}) : seal_client(client);
    Transport *stranger = is_server_sealed ? client : server;
    pump(sealed, stranger, 1);
    pump(sealed, stranger, 2);

    for (size_t at = 0; at + 2 < size;) {
        size_t length = (size_t)clamp_int(data[at + 1], 1, (int)(size - at - 2));
        transport_send(stranger, 0, data[at] % CHANNEL_COUNT, data + at + 2, length);
        at += 2 + length;
        pump(sealed, stranger, (Micros)at * 10 * MILLISECOND);
    }
    transport_free(sealed);
    transport_free(stranger);
    sim_net_free(net);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    converse(true, data, size);
    converse(false, data, size);
    return 0;
}
