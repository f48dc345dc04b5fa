#include "protocol/memory/memory_transport.h"

#include <stdlib.h>

#include "protocol/link/address.h"
#include "protocol/link/peer_table.h"

typedef struct MemoryLink MemoryLink;

// The other end of a connection.
typedef struct {
    MemoryLink *link;
    int peer;
} FarEnd;

struct MemoryLink {
    PeerTable table;
    FarEnd *far_ends; // Beside the slots that are in use.
    bool is_client;
};

static void hang_up(PeerTable *table, int peer, CloseReason reason)
{
    FarEnd other = ((MemoryLink *)table)->far_ends[peer];
    peer_table_release(&other.link->table, other.peer, reason);
    peer_table_release(table, peer, reason);
}

static void memory_receive(Link *link, Micros now)
{
    MemoryLink *self = (MemoryLink *)link;
    self->table.now = now;
    for (int peer = 0; peer < self->table.used; peer++) {
        if (self->table.slots[peer].state == SLOT_OPEN) {
            FarEnd other = self->far_ends[peer];
            other.link->table.slots[other.peer].backlog = 0;
            self->table.slots[peer].deadline = now + SILENCE_PATIENCE;
        }
    }
    peer_table_sweep(&self->table, hang_up);
}

static void memory_send(Link *link, int peer, Channel channel, const uint8_t *bytes, size_t size)
{
    MemoryLink *self = (MemoryLink *)link;
    if (peer_table_may_send(&self->table, peer)) {
        FarEnd other = self->far_ends[peer];
        self->table.slots[peer].backlog += sizeof(LinkEvent) + size;
        inbox_put(&other.link->table.inbox, (LinkEvent){.type = LINK_MESSAGE,
                                                        .peer = other.peer,
                                                        .channel = channel,
                                                        .bytes = bytes,
                                                        .size = size});
    }
}

static void memory_flush(Link *link)
{
    (void)link;
}

static void memory_close(Link *link, int peer, CloseReason reason)
{
    MemoryLink *self = (MemoryLink *)link;
    if (self->is_client) {
        inbox_skip_all(&self->table.inbox);
    }
    if (peer_table_begin_close(&self->table, peer, reason)) {
        hang_up(&self->table, peer, reason);
    }
}

static PeerInfo memory_peer_info(const Link *link, int peer)
{
    return (PeerInfo){.address = ((const PeerTable *)link)->slots[peer].address};
}

static void memory_link_free(Link *link)
{
    MemoryLink *self = (MemoryLink *)link;
    while (self->table.used > 0) {
        hang_up(&self->table, self->table.used - 1, CLOSE_TIMEOUT);
    }
    peer_table_free(&self->table);
    free(self->far_ends);
    free(self);
}

static MemoryLink *memory_link_new(int peer_limit)
{
    static const LinkOps OPS = {
        .receive = memory_receive,
        .next = peer_table_next,
        .send = memory_send,
        .flush = memory_flush,
        .admit = peer_table_admit,
        .close = memory_close,
        .peer_info = memory_peer_info,
        .stats = peer_table_stats,
        .is_idle = peer_table_is_idle,
        .free = memory_link_free,
    };
    MemoryLink *self = NEW(MemoryLink);
    self->table = peer_table_new(&OPS, peer_limit);
    self->far_ends = NEW_ARRAY(FarEnd, peer_limit);
    return self;
}

Link *memory_link_listen(int peers_max)
{
    return &memory_link_new(peers_max)->table.link;
}

static void open_end(MemoryLink *self, int peer, FarEnd other)
{
    self->far_ends[peer] = other;
    peer_table_take(&self->table, peer, (Address){LOOPBACK_HOST, (uint16_t)(peer + 1)}, 0);
    peer_table_open(&self->table, peer);
}

Link *memory_link_connect(Link *server)
{
    MemoryLink *listener = (MemoryLink *)server;
    MemoryLink *client = memory_link_new(1);
    client->is_client = true;
    int peer = peer_table_first_free(&listener->table);
    if (peer < server->peer_limit) {
        open_end(listener, peer, (FarEnd){client, 0});
        open_end(client, 0, (FarEnd){listener, peer});
    } else {
        listener->table.stats.refusals[CLOSE_FULL]++;
        inbox_put(&client->table.inbox, (LinkEvent){.type = LINK_CLOSED, .reason = CLOSE_FULL});
    }
    return &client->table.link;
}
