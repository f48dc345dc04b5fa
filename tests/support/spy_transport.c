#include "tests/support/spy_transport.h"

#include <stdlib.h>

typedef struct {
    Transport transport;
    Transport *inner;
    const Spy *spy;
    Packet rewritten;
} SpyTransport;

static Transport *inner_of(const Transport *transport)
{
    return ((const SpyTransport *)transport)->inner;
}

static void spy_receive(Transport *transport, Micros now)
{
    transport_receive(inner_of(transport), now);
}

static bool spy_next(Transport *transport, TransportEvent *event)
{
    SpyTransport *self = (SpyTransport *)transport;
    if (!transport_next(self->inner, event)) {
        return false;
    }
    if (event->type == TRANSPORT_MESSAGE && self->spy->incoming) {
        Packet *packet = &self->rewritten;
        packet->channel = event->channel;
        packet->size = event->size;
        memcpy(packet->bytes, event->bytes, event->size);
        self->spy->incoming(self->spy->context, event->peer, packet);
        event->bytes = packet->bytes;
        event->size = packet->size;
    }
    return true;
}

static void spy_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                     size_t size)
{
    const Spy *spy = ((SpyTransport *)transport)->spy;
    if (spy->outgoing) {
        spy->outgoing(spy->context, peer, channel, bytes, size);
    }
    transport_send(inner_of(transport), peer, channel, bytes, size);
}

static void spy_flush(Transport *transport)
{
    transport_flush(inner_of(transport));
}

static void spy_close(Transport *transport, int peer, CloseReason reason)
{
    transport_close(inner_of(transport), peer, reason);
}

static PeerInfo spy_peer_info(const Transport *transport, int peer)
{
    return transport_peer_info(inner_of(transport), peer);
}

static TransportStats spy_stats(const Transport *transport)
{
    return transport_stats(inner_of(transport));
}

static bool spy_is_idle(const Transport *transport)
{
    return transport_is_idle(inner_of(transport));
}

static void spy_free(Transport *transport)
{
    transport_free(inner_of(transport));
    free(transport);
}

Transport *spy_transport_new(Transport *inner, const Spy *spy)
{
    static const TransportOps OPS = {.receive = spy_receive,
                                     .next = spy_next,
                                     .send = spy_send,
                                     .flush = spy_flush,
                                     .close = spy_close,
                                     .peer_info = spy_peer_info,
                                     .stats = spy_stats,
                                     .is_idle = spy_is_idle,
                                     .free = spy_free};
    SpyTransport *self = NEW(SpyTransport);
    self->transport = (Transport){.ops = &OPS, .peer_limit = inner->peer_limit};
    self->inner = inner;
    self->spy = spy;
    return &self->transport;
}
