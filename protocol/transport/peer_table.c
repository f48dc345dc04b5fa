#include "protocol/transport/peer_table.h"

#include <stdlib.h>

#define SWEEP_INTERVAL (100 * MILLISECOND)

enum { BACKLOG_MAX = 512 * 1024 };

PeerTable peer_table_new(const TransportOps *ops, int peer_limit)
{
    return (PeerTable){.transport = {ops, peer_limit},
                       .slots = NEW_ARRAY(PeerSlot, peer_limit),
                       .inbox = inbox_new(peer_limit)};
}

void peer_table_free(PeerTable *table)
{
    inbox_free(&table->inbox);
    free(table->slots);
}

int peer_table_first_free(const PeerTable *table)
{
    int peer = 0;
    while (peer < table->used && table->slots[peer].state != SLOT_FREE) {
        peer++;
    }
    return peer;
}

void peer_table_take(PeerTable *table, int peer, Address address, Micros patience)
{
    table->slots[peer] = (PeerSlot){.state = SLOT_OPENING,
                                    .address = address,
                                    .taken_at = table->now,
                                    .deadline = table->now + patience};
    table->used = max_int(table->used, peer + 1);
}

void peer_table_open(PeerTable *table, int peer)
{
    table->slots[peer].state = SLOT_OPEN;
    table->slots[peer].deadline = table->now + SILENCE_PATIENCE;
    inbox_put(&table->inbox, (TransportEvent){.type = TRANSPORT_CONNECTED, .peer = peer});
}

void peer_table_release(PeerTable *table, int peer, CloseReason reason)
{
    PeerSlot *slot = &table->slots[peer];
    if (slot->state == SLOT_OPEN) {
        inbox_put(&table->inbox,
                  (TransportEvent){.type = TRANSPORT_CLOSED, .peer = peer, .reason = reason});
    }
    slot->state = SLOT_FREE;
    slot->is_admitted = false;
    while (table->used > 0 && table->slots[table->used - 1].state == SLOT_FREE) {
        table->used--;
    }
}

bool peer_table_hear(PeerTable *table, int peer, Rate rate)
{
    PeerSlot *slot = &table->slots[peer];
    if (!bucket_take(&slot->arrivals, rate, table->now)) {
        return false;
    }
    if (slot->state == SLOT_OPEN) {
        slot->deadline = table->now + SILENCE_PATIENCE;
    }
    return true;
}

bool peer_table_is_open(const PeerTable *table, int peer)
{
    return table->slots[peer].state == SLOT_OPEN && inbox_is_current(&table->inbox, peer);
}

bool peer_table_may_send(PeerTable *table, int peer)
{
    PeerSlot *slot = &table->slots[peer];
    if (!peer_table_is_open(table, peer)) {
        return false;
    }
    slot->is_stalled |= slot->backlog > BACKLOG_MAX;
    return !slot->is_stalled;
}

bool peer_table_begin_close(PeerTable *table, int peer, CloseReason reason)
{
    PeerSlot *slot = &table->slots[peer];
    bool was_open = peer_table_is_open(table, peer);
    if (was_open) {
        slot->state = SLOT_CLOSING;
        slot->is_admitted = false;
        slot->reason = reason;
        slot->deadline = table->now + CLOSE_PATIENCE;
    }
    inbox_forget(&table->inbox, peer);
    return was_open;
}

bool peer_table_sweep(PeerTable *table, PeerDrop *drop)
{
    if (table->now < table->sweep_at) {
        return false;
    }
    table->sweep_at = table->now + SWEEP_INTERVAL;
    for (int peer = 0; peer < table->used; peer++) {
        const PeerSlot *slot = &table->slots[peer];
        if (slot->state != SLOT_FREE && (slot->is_stalled || table->now >= slot->deadline)) {
            table->stats.refusals[CLOSE_BACKLOG] += slot->is_stalled;
            drop(table, peer, slot->is_stalled ? CLOSE_BACKLOG : CLOSE_TIMEOUT);
        }
    }
    return true;
}

bool peer_table_next(Transport *transport, TransportEvent *event)
{
    return inbox_next(&((PeerTable *)transport)->inbox, event);
}

bool peer_table_admit(Transport *transport, int peer)
{
    PeerTable *table = (PeerTable *)transport;
    table->slots[peer].is_admitted |= peer_table_is_open(table, peer);
    return true;
}

TransportStats peer_table_stats(const Transport *transport)
{
    return ((const PeerTable *)transport)->stats;
}

bool peer_table_is_idle(const Transport *transport)
{
    const PeerTable *table = (const PeerTable *)transport;
    return table->used == 0 && inbox_is_empty(&table->inbox);
}
