// What every transport keeps of its peers: their states, deadlines and backlogs, and the events
// that its owner has yet to read. A transport makes this its first member.
#pragma once

#include "common/base/bucket.h"
#include "protocol/transport/inbox.h"

typedef enum {
    SLOT_FREE,
    SLOT_OPENING, // In the transport's own handshake.
    SLOT_OPEN,    // The owner is owed word of the end.
    SLOT_CLOSING,
} SlotState;

typedef struct {
    SlotState state;
    Address address;  // The one that limits and bans apply to.
    bool is_indirect; // As in PeerInfo. Like the address, it outlasts a change of route.
    Micros taken_at, deadline;
    size_t backlog; // Memory held by undelivered messages. The transport keeps the count.
    Bucket arrivals;
    bool is_admitted, is_stalled;
    CloseReason reason; // Why it is closing.
} PeerSlot;

typedef struct PeerTable {
    Transport transport;
    PeerSlot *slots;
    int used; // Every slot from this one up is free.
    Inbox inbox;
    TransportStats stats;
    Micros now; // The transport sets this as it begins to receive.
    Micros sweep_at;
    struct Admission *admission; // A server's, and
    struct PeerTable *next;      // the next table that shares it.
} PeerTable;

PeerTable peer_table_new(const TransportOps *ops, int peer_limit);
void peer_table_free(PeerTable *table);

// The lowest free slot; `peer_limit` if there is none.
int peer_table_first_free(const PeerTable *table);

// A slot's life: it must be opened within `patience`, and is released whichever way it ends.
void peer_table_take(PeerTable *table, int peer, Address address, Micros patience);
void peer_table_open(PeerTable *table, int peer);
void peer_table_release(PeerTable *table, int peer, CloseReason reason);

// Notes that something came from the peer. False if it is over `rate`, and must be dropped.
bool peer_table_hear(PeerTable *table, int peer, Rate rate);
// Whether the connection that the owner knows by this number is open.
bool peer_table_is_open(const PeerTable *table, int peer);
// The same, and false for good once the backlog has passed its cap.
bool peer_table_may_send(PeerTable *table, int peer);
// For `transport_close`. Returns whether there is a connection for the transport to end.
bool peer_table_begin_close(PeerTable *table, int peer, CloseReason reason);

// Ends a connection at once, and releases its slot.
typedef void PeerDrop(PeerTable *table, int peer, CloseReason reason);

// Drops the peers that are stalled or overdue. Looks ten times a second, and returns if it did.
bool peer_table_sweep(PeerTable *table, PeerDrop *drop);

// Members of TransportOps.
bool peer_table_next(Transport *transport, TransportEvent *event);
// Where there is no limit on peers but the table's size.
bool peer_table_admit(Transport *transport, int peer);
TransportStats peer_table_stats(const Transport *transport);
bool peer_table_is_idle(const Transport *transport);
