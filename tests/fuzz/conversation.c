#include "tests/fuzz/conversation.h"

#include <assert.h>

bool conversation_next(Conversation *conversation, Utterance *utterance)
{
    if (conversation->size == 0) {
        return false;
    }
    const uint8_t *data = conversation->data;
    size_t used = 1;
    *utterance = (Utterance){.is_message = data[0] % 4 < CHANNEL_COUNT, .number = data[0] / 4};
    if (utterance->is_message) {
        size_t size = conversation->size < 3 ? 0 : (size_t)(data[1] | data[2] << 8);
        used = 3 + size;
        if (size == 0 || size > MESSAGE_MAX || used > conversation->size) {
            return false;
        }
        utterance->event = (TransportEvent){
            .type = TRANSPORT_MESSAGE, .channel = data[0] % 4, .bytes = data + 3, .size = size};
    }
    conversation->data += used;
    conversation->size -= used;
    return true;
}

static void mock_receive(Transport *transport, Micros now)
{
    (void)transport;
    (void)now;
}

static bool mock_next(Transport *transport, TransportEvent *event)
{
    MockTransport *mock = (MockTransport *)transport;
    bool has_event = mock->has_event;
    mock->has_event = false;
    *event = mock->event;
    return has_event;
}

static void mock_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                      size_t size)
{
    (void)channel;
    (void)bytes;
    assert(peer >= 0 && peer < transport->peer_limit && size > 0 && size <= MESSAGE_MAX);
}

static void mock_rest(Transport *transport)
{
    (void)transport;
}

static void mock_close(Transport *transport, int peer, CloseReason reason)
{
    (void)reason;
    assert(peer >= 0 && peer < transport->peer_limit);
}

static PeerInfo mock_peer_info(const Transport *transport, int peer)
{
    (void)transport;
    return (PeerInfo){.address = address_ipv4((uint32_t)peer + 1, DEFAULT_PORT)};
}

static TransportStats mock_stats(const Transport *transport)
{
    (void)transport;
    return (TransportStats){0};
}

MockTransport mock_transport(void)
{
    static const TransportOps OPS = {.receive = mock_receive,
                                     .next = mock_next,
                                     .send = mock_send,
                                     .flush = mock_rest,
                                     .close = mock_close,
                                     .peer_info = mock_peer_info,
                                     .stats = mock_stats,
                                     .free = mock_rest};
    return (MockTransport){.transport = {.ops = &OPS, .peer_limit = MOCK_PEERS}};
}
