#include "protocol/link/multiplexer.h"

#include <stdlib.h>

typedef struct {
    Link link;
    Link *first, *second;
} Multiplexer;

// Returns the peer's own transport, and turns `peer` into its number there.
static Link *locate(const Link *link, int *peer)
{
    const Multiplexer *self = (const Multiplexer *)link;
    if (*peer < self->first->peer_limit) {
        return self->first;
    }
    *peer -= self->first->peer_limit;
    return self->second;
}

static void multiplexer_receive(Link *link, Micros now)
{
    link_receive(((Multiplexer *)link)->first, now);
    link_receive(((Multiplexer *)link)->second, now);
}

static bool multiplexer_next(Link *link, LinkEvent *event)
{
    Multiplexer *self = (Multiplexer *)link;
    if (link_next(self->first, event)) {
        return true;
    }
    if (!link_next(self->second, event)) {
        return false;
    }
    event->peer += self->first->peer_limit;
    return true;
}

static void multiplexer_send(Link *link, int peer, Channel channel, const uint8_t *bytes,
                             size_t size)
{
    Link *part = locate(link, &peer);
    link_send(part, peer, channel, bytes, size);
}

static void multiplexer_flush(Link *link)
{
    link_flush(((Multiplexer *)link)->first);
    link_flush(((Multiplexer *)link)->second);
}

static bool multiplexer_admit(Link *link, int peer)
{
    Link *part = locate(link, &peer);
    return link_admit(part, peer);
}

static void multiplexer_close(Link *link, int peer, CloseReason reason)
{
    Link *part = locate(link, &peer);
    link_close(part, peer, reason);
}

static PeerInfo multiplexer_peer_info(const Link *link, int peer)
{
    const Link *part = locate(link, &peer);
    return link_peer_info(part, peer);
}

static LinkStats multiplexer_stats(const Link *link)
{
    const Multiplexer *self = (const Multiplexer *)link;
    return link_stats_sum(link_stats(self->first), link_stats(self->second));
}

static bool multiplexer_is_idle(const Link *link)
{
    const Multiplexer *self = (const Multiplexer *)link;
    return link_is_idle(self->first) && link_is_idle(self->second);
}

static void multiplexer_free(Link *link)
{
    link_free(((Multiplexer *)link)->first);
    link_free(((Multiplexer *)link)->second);
    free(link);
}

Link *multiplexer_new(Link *first, Link *second)
{
    static const LinkOps OPS = {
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
    return &self->link;
}
