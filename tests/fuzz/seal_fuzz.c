// Each side of the seal against an unsealed peer. The input is that peer's messages: a channel, a
// size and the bytes of each. With no keys, it can never be announced or heard.
#include <assert.h>

#include "protocol/seal/seal.h"
#include "tests/fuzz/fuzz.h"
#include "tests/support/sim_net.h"

static void pump(Link *sealed, Link *stranger, Micros now)
{
    LinkEvent event;
    link_receive(stranger, now);
    while (link_next(stranger, &event)) {
    }
    link_receive(sealed, now);
    while (link_next(sealed, &event)) {
        assert(event.type == LINK_CLOSED);
    }
}

static void converse(bool is_server_sealed, const uint8_t *data, size_t size)
{
    static const NetWeather CALM = {0};
    SimNet *net = sim_net_new(1);
    Link *server = sim_net_listen(net, 1);
    Link *client = sim_net_connect(net, 1, &CALM);
    Link *sealed = is_server_sealed ? seal_server(server, &(Identity){0}) : seal_client(client);
    Link *stranger = is_server_sealed ? client : server;
    pump(sealed, stranger, 1);
    pump(sealed, stranger, 2);

    for (size_t at = 0; at + 2 < size;) {
        size_t length = (size_t)clamp_int(data[at + 1], 1, (int)(size - at - 2));
        link_send(stranger, 0, data[at] % CHANNEL_COUNT, data + at + 2, length);
        at += 2 + length;
        pump(sealed, stranger, (Micros)at * 10 * MILLISECOND);
    }
    link_free(sealed);
    link_free(stranger);
    sim_net_free(net);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    converse(true, data, size);
    converse(false, data, size);
    return 0;
}
