#include "tests/support/party.h"

#include <assert.h>
#include <string.h>

#include "protocol/transport/big_endian.h"

static void record_message(Party *party, const TransportEvent *event)
{
    int expected = party->messages[event->channel]++;
    bool is_next = event->size >= 4 && big_endian_get(event->bytes, 4) == (uint32_t)expected;
    party->out_of_order += event->channel != CHANNEL_STATE && !is_next;
    assert(event->size <= sizeof party->last);
    memcpy(party->last, event->bytes, event->size);
    party->last_size = event->size;
}

void party_pump(Party *party, Micros now)
{
    transport_receive(party->transport, now);
    TransportEvent event;
    while (transport_next(party->transport, &event)) {
        party->peer = event.peer;
        if (event.type == TRANSPORT_MESSAGE) {
            record_message(party, &event);
        } else if (event.type == TRANSPORT_CONNECTED) {
            party->connects++;
        } else {
            party->closes++;
            party->reason = event.reason;
        }
    }
    transport_flush(party->transport);
}

void party_send(Party *party, int peer, Channel channel, size_t size)
{
    uint8_t bytes[MESSAGE_MAX] = {0};
    big_endian_put(bytes, 4, party->sent[channel]++);
    transport_send(party->transport, peer, channel, bytes, size);
}
