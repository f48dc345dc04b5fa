#include "protocol/transport/admission.h"

#include <stdlib.h>

#include "protocol/transport/address.h"

static const Rate CONNECT_RATE = {.burst = 32, .interval = 250 * MILLISECOND};

struct Admission {
    int peers_max, peers_per_address;
    RefusalLog log;
    Limiter *connects;
    PeerTable *tables;
};

Admission *admission_new(int peers_max, int peers_per_address, RefusalLog log)
{
    Admission *admission = NEW(Admission);
    *admission = (Admission){peers_max, peers_per_address, log, limiter_new(CONNECT_RATE), NULL};
    return admission;
}

void admission_join(Admission *admission, PeerTable *table)
{
    table->admission = admission;
    table->next = admission->tables;
    admission->tables = table;
}

void admission_leave(PeerTable *table)
{
    Admission *admission = table->admission;
    PeerTable **at = &admission->tables;
    while (*at != table) {
        at = &(*at)->next;
    }
    *at = table->next;
    if (!admission->tables) {
        limiter_free(admission->connects);
        refusal_log_free(&admission->log);
        free(admission);
    }
}

bool admission_take_try(PeerTable *table, Address from)
{
    return address_is_loopback(from) ||
           limiter_take(table->admission->connects, address_origin(from), table->now);
}

typedef struct {
    int admitted, from_origin;
} PeerCounts;

static PeerCounts count_peers(const Admission *admission, Origin origin)
{
    PeerCounts counts = {0};
    for (const PeerTable *table = admission->tables; table; table = table->next) {
        for (const PeerSlot *slot = table->slots; slot < table->slots + table->used; slot++) {
            bool is_staying = slot->state == SLOT_OPENING || slot->state == SLOT_OPEN;
            counts.admitted += slot->is_admitted;
            counts.from_origin += is_staying && address_origin(slot->address) == origin;
        }
    }
    return counts;
}

static int oldest_unadmitted(const PeerTable *table)
{
    const PeerSlot *slots = table->slots;
    int oldest = -1;
    for (int i = 0; i < table->used; i++) {
        if (!slots[i].is_admitted && (oldest < 0 || slots[i].taken_at < slots[oldest].taken_at)) {
            oldest = i;
        }
    }
    return oldest;
}

int admission_find_slot(const PeerTable *table, Address from, CloseReason *refusal)
{
    const Admission *admission = table->admission;
    PeerCounts counts = count_peers(admission, address_origin(from));
    *refusal = CLOSE_FULL;
    if (counts.admitted >= admission->peers_max) {
        return -1;
    }
    if (!address_is_loopback(from) && admission->peers_per_address > 0 &&
        counts.from_origin >= admission->peers_per_address) {
        *refusal = CLOSE_ADDRESS_LIMIT;
        return -1;
    }
    int peer = peer_table_first_free(table);
    return peer < table->transport.peer_limit ? peer : oldest_unadmitted(table);
}

void admission_log_refusal(PeerTable *table, Address from, CloseReason reason, int version)
{
    refusal_log_add(&table->admission->log, from, reason, version, table->now);
}

void admission_log_close(PeerTable *table, int peer, CloseReason reason)
{
    const PeerSlot *slot = &table->slots[peer];
    if (peer_table_is_open(table, peer) && !slot->is_admitted && reason != CLOSE_GOODBYE) {
        admission_log_refusal(table, slot->address, reason, 0);
    }
}

bool admission_admit(Transport *transport, int peer)
{
    const Admission *admission = ((PeerTable *)transport)->admission;
    return count_peers(admission, 0).admitted < admission->peers_max &&
           peer_table_admit(transport, peer);
}
