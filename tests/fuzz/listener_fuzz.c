// Datagrams to a real listener on loopback, from one socket. Each is a byte of flags, a size and
// the bytes. A flag fills in the sender's cookie, so that inputs get as far as ENet.
#include <assert.h>
#include <string.h>
#include <unistd.h>

#include "common/platform/udp.h"
#include "protocol/enet/cookie.h"
#include "protocol/query/a2s.h"
#include "protocol/seal/seal.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"
#include "tests/fuzz/fuzz.h"

enum { ENDS_WITH_COOKIE = 1, AFTER_A_SECOND = 2 };

static size_t answer(void *context, const Query *query, uint8_t *reply)
{
    (void)context;
    return a2s_answer(&(A2sServer){0}, query, reply);
}

typedef struct {
    Transport *server;
    Address address;
    int socket;
    Micros now;
    uint32_t cookie;
} Sender;

static void exchange(Sender *sender, const uint8_t *bytes, size_t size)
{
    udp_send(sender->socket, sender->address, bytes, size);
    transport_receive(sender->server, sender->now);
    TransportEvent event;
    bool has_event = transport_next(sender->server, &event);
    assert(!has_event);
    transport_flush(sender->server);
    Datagram reply;
    OutOfBandPacket oob;
    while (udp_receive(sender->socket, &reply)) {
        if (oob_read(reply.bytes, reply.size, &oob) && oob.kind == OOB_COOKIE) {
            sender->cookie = oob.value;
        }
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Error error;
    ListenOptions options = {address_loopback(0), .peers_max = 1, .answer = answer};
    Transport *listener = enet_transport_listen(&options, &error);
    assert(listener);
    Identity identity = {0};
    Sender sender = {.server = seal_server(listener, &identity),
                     .address = address_loopback(enet_transport_port(listener)),
                     .socket = udp_open(options.address, &error)};

    bool has_shown_cookie = false;
    for (size_t at = 0; at + 2 <= size;) {
        uint8_t bytes[UINT8_MAX];
        size_t length = (size_t)min_int(data[at + 1], (int)(size - at - 2));
        memcpy(bytes, data + at + 2, length);
        if (data[at] & ENDS_WITH_COOKIE && length >= 4) {
            big_endian_put(bytes + length - 4, 4, sender.cookie);
            has_shown_cookie = true;
        }
        sender.now += data[at] & AFTER_A_SECOND ? SECOND : 0;
        exchange(&sender, bytes, length);
        at += 2 + length;

        TransportStats stats = transport_stats(listener);
        assert(has_shown_cookie ||
               (transport_is_idle(listener) && stats.bytes_out <= stats.bytes_in));
    }
    transport_free(sender.server);
    close(sender.socket);
    return 0;
}
