// Who is given a slot on a server. Its transports share one Admission, so that no limit can be had
// twice by coming two ways. Loopback is exempt from the limits on an address.
#pragma once

#include "protocol/transport/peer_table.h"
#include "protocol/transport/refusal_log.h"

// How long a transport's own handshake may take.
#define OPENING_PATIENCE (4 * SECOND)

// Slots beyond the players', for handshakes. A flood must fill them all within the two round
// trips of a real handshake to push it out.
enum { SPARE_SLOTS = 1024 };

typedef struct Admission Admission;

// `peers_per_address` is 0 for no limit. Takes the log. It is freed as its last table leaves.
Admission *admission_new(int peers_max, int peers_per_address, RefusalLog log);
void admission_join(Admission *admission, PeerTable *table);
void admission_leave(PeerTable *table);

// Spends one of the address's connects, or returns false if it has none left.
bool admission_take_try(PeerTable *table, Address from);
// Returns the slot for a newcomer, or -1 and why not. With none free it is the oldest that is not a
// player's, which the transport must first drop.
int admission_find_slot(const PeerTable *table, Address from, CloseReason *refusal);

// `version` is the protocol that the sender speaks, or 0 if that is unknown.
void admission_log_refusal(PeerTable *table, Address from, CloseReason reason, int version);
// Call first in `transport_close`: the seal refuses a peer by closing it before it is admitted.
void admission_log_close(PeerTable *table, int peer, CloseReason reason);

// A member of TransportOps.
bool admission_admit(Transport *transport, int peer);
