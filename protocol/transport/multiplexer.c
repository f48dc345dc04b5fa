#include "protocol/transport/multiplexer.h"

#include <stdlib.h>

typedef struct {
    Transport transport;
    Transport *first, *second;
} Multiplexer;

// Returns the peer's own transport, and turns `peer` into its number there.
static Transport *locate(const Transport *transport, int *peer)
{
    const Multiplexer *self = (const Multiplexer *)transport;
    if (*peer < self->first->peer_limit) {
        return self->first;
    }
    *peer -= self->first->peer_limit;
    return self->second;
}

static void multiplexer_receive(Transport *transport, Micros now)
{
    transport_receive(((Multiplexer *)transport)->first, now);
    transport_receive(((Multiplexer *)transport)->second, now);
}

static bool multiplexer_next(Transport *transport, TransportEvent *event)
{
    Multiplexer *self = (Multiplexer *)transport;
    if (transport_next(self->first, event)) {
        return true;
    }
    if (!transport_next(self->second, event)) {
        return false;
    }
    event->peer += self->first->peer_limit;
    return true;
}

static void multiplexer_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                             size_t size)
{
    Transport *part = locate(transport, &peer);
    transport_send(part, peer, channel, bytes, size);
}

static void multiplexer_flush(Transport *transport)
{
    transport_flush(((Multiplexer *)transport)->first);
    transport_flush(((Multiplexer *)transport)->second);
}

static bool multiplexer_admit(Transport *transport, int peer)
{
    Transport *part = locate(transport, &peer);
    return transport_admit(part, peer);
}

static void multiplexer_close(Transport *transport, int peer, CloseReason reason)
{
    Transport *part = locate(transport, &peer);
    transport_close(part, peer, reason);
}

static PeerInfo multiplexer_peer_info(const Transport *transport, int peer)
{
    const Transport *part = locate(transport, &peer);
    return transport_peer_info(part, peer);
}

static TransportStats multiplexer_stats(const Transport *transport)
{
    const Multiplexer *self = (const Multiplexer *)transport;
    return transport_stats_sum(transport_stats(self->first), transport_stats(self->second));
}

static bool multiplexer_is_idle(const Transport *transport)
{
    const Multiplexer *self = (const Multiplexer *)transport;
    return transport_is_idle(self->first) && transport_is_idle(self->second);
}

static void multiplexer_free(Transport *transport)
{
    transport_free(((Multiplexer *)transport)->first);
    transport_free(((Multiplexer *)transport)->second);
    free(transport);
}

Transport *multiplexer_new(Transport *first, Transport *second)
{
    static const TransportOps OPS = {
        .receive = multiplexer_receive,
        .next = multiplexer_next,
        .send = multiplexer_send,
        .flush = multiplexer_flush,
        .admit = multiplexer_admit,
        .close = multiplexer_close,
        .peer_info = multiplexer_peer_info,
        .stats = multiplexer_stats,
        .is_idle = multiplexer_is_idle,
        .free = multiplexer_free,
    };
    Multiplexer *self = NEW(Multiplexer);
    *self = (Multiplexer){{&OPS, first->peer_limit + second->peer_limit}, first, second};
    return &self->transport;
}
