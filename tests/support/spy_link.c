#include "tests/support/spy_link.h"

#include <stdlib.h>

typedef struct {
    Link link;
    Link *inner;
    const Spy *spy;
    Packet rewritten;
} SpyLink;

static Link *inner_of(const Link *link)
{
    return ((const SpyLink *)link)->inner;
}

static void spy_receive(Link *link, Micros now)
{
    link_receive(inner_of(link), now);
}

static bool spy_next(Link *link, LinkEvent *event)
{
    SpyLink *self = (SpyLink *)link;
    if (!link_next(self->inner, event)) {
        return false;
    }
    if (event->type == LINK_MESSAGE && self->spy->incoming) {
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

static void spy_send(Link *link, int peer, Channel channel, const uint8_t *bytes, size_t size)
{
    const Spy *spy = ((SpyLink *)link)->spy;
    if (spy->outgoing) {
        spy->outgoing(spy->context, peer, channel, bytes, size);
    }
    link_send(inner_of(link), peer, channel, bytes, size);
}

static void spy_flush(Link *link)
{
    link_flush(inner_of(link));
}

static void spy_close(Link *link, int peer, CloseReason reason)
{
    link_close(inner_of(link), peer, reason);
}

static PeerInfo spy_peer_info(const Link *link, int peer)
{
    return link_peer_info(inner_of(link), peer);
}

static LinkStats spy_stats(const Link *link)
{
    return link_stats(inner_of(link));
}

static bool spy_is_idle(const Link *link)
{
    return link_is_idle(inner_of(link));
}

static void spy_free(Link *link)
{
    link_free(inner_of(link));
    free(link);
}

Link *spy_link_new(Link *inner, const Spy *spy)
{
    static const LinkOps OPS = {.receive = spy_receive,
                                .next = spy_next,
                                .send = spy_send,
                                .flush = spy_flush,
                                .close = spy_close,
                                .peer_info = spy_peer_info,
                                .stats = spy_stats,
                                .is_idle = spy_is_idle,
                                .free = spy_free};
    SpyLink *self = NEW(SpyLink);
    self->link = (Link){.ops = &OPS, .peer_limit = inner->peer_limit};
    self->inner = inner;
    self->spy = spy;
    return &self->link;
}
