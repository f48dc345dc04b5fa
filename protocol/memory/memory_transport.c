#include "protocol/memory/memory_transport.h"

#include <stdlib.h>

#include "protocol/transport/address.h"
#include "protocol/transport/peer_table.h"

typedef struct MemoryTransport MemoryTransport;

// The other end of a connection.
typedef struct {
    MemoryTransport *transport;
    int peer;
} FarEnd;

struct MemoryTransport {
    PeerTable table;
    FarEnd *far_ends; // Beside the slots that are in use.
    bool is_client;
};

static void hang_up(PeerTable *table, int peer, CloseReason reason)
{
    FarEnd other = ((MemoryTransport *)table)->far_ends[peer];
    peer_table_release(&other.transport->table, other.peer, reason);
    peer_table_release(table, peer, reason);
}

static void memory_receive(Transport *transport, Micros now)
{
    MemoryTransport *self = (MemoryTransport *)transport;
    self->table.now = now;
    for (int peer = 0; peer < self->table.used; peer++) {
        if (self->table.slots[peer].state == SLOT_OPEN) {
            FarEnd other = self->far_ends[peer];
            other.transport->table.slots[other.peer].backlog = 0;
            self->table.slots[peer].deadline = now + SILENCE_PATIENCE;
        }
    }
    peer_table_sweep(&self->table, hang_up);
}

static void memory_send(Transport *transport, int peer, Channel channel, const uint8_t *bytes,
                        size_t size)
{
    MemoryTransport *self = (MemoryTransport *)transport;
    if (peer_table_may_send(&self->table, peer)) {
        FarEnd other = self->far_ends[peer];
        self->table.slots[peer].backlog += sizeof(TransportEvent) + size;
        inbox_put(&other.transport->table.inbox, (TransportEvent){.type = TRANSPORT_MESSAGE,
                                                                  .peer = other.peer,
                                                                  .channel = channel,
                                                                  .bytes = bytes,
                                                                  .size = size});
    }
}

static void memory_flush(Transport *transport)
{
    (void)transport;
}

static void memory_close(Transport *transport, int peer, CloseReason reason)
{
    MemoryTransport *self = (MemoryTransport *)transport;
    if (self->is_client) {
        inbox_skip_all(&self->table.inbox);
    }
    if (peer_table_begin_close(&self->table, peer, reason)) {
        hang_up(&self->table, peer, reason);
    }
}

static PeerInfo memory_peer_info(const Transport *transport, int peer)
{
    return (PeerInfo){.address = ((const PeerTable *)transport)->slots[peer].address};
}

static void memory_transport_free(Transport *transport)
{
    MemoryTransport *self = (MemoryTransport *)transport;
    while (self->table.used > 0) {
        hang_up(&self->table, self->table.used - 1, CLOSE_TIMEOUT);
    }
    peer_table_free(&self->table);
    free(self->far_ends);
    free(self);
}

static MemoryTransport *memory_transport_new(int peer_limit)
{
    static const TransportOps OPS = {
        .receive = memory_receive,
        .next = peer_table_next,
        .send = memory_send,
        .flush = memory_flush,
        .admit = peer_table_admit,
        .close = memory_close,
        .peer_info = memory_peer_info,
        .stats = peer_table_stats,
        .is_idle = peer_table_is_idle,
        .free = memory_transport_free,
    };
    MemoryTransport *self = NEW(MemoryTransport);
    self->table = peer_table_new(&OPS, peer_limit);
    self->far_ends = NEW_ARRAY(FarEnd, peer_limit);
    return self;
}

Transport *memory_transport_listen(int peers_max)
{
    return &memory_transport_new(peers_max)->table.transport;
}

static void open_end(MemoryTransport *self, int peer, FarEnd other)
{
    self->far_ends[peer] = other;
    peer_table_take(&self->table, peer, address_loopback((uint16_t)(peer + 1)), 0);
    peer_table_open(&self->table, peer);
}

Transport *memory_transport_connect(Transport *server)
{
    MemoryTransport *listener = (MemoryTransport *)server;
    MemoryTransport *client = memory_transport_new(1);
    client->is_client = true;
    int peer = peer_table_first_free(&listener->table);
    if (peer < server->peer_limit) {
        open_end(listener, peer, (FarEnd){client, 0});
        open_end(client, 0, (FarEnd){listener, peer});
    } else {
        listener->table.stats.refusals[CLOSE_FULL]++;
        inbox_put(&client->table.inbox,
                  (TransportEvent){.type = TRANSPORT_CLOSED, .reason = CLOSE_FULL});
    }
    return &client->table.transport;
}
