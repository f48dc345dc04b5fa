// What each recent snapshot left one client holding, kept until a later one is acknowledged. It
// grows with the client's round trip, so that a near client's stays small enough for the caches.
#pragma once

#include "common/base/bits.h"
#include "protocol/snapshot/format.h"

typedef struct {
    int32_t number;
    Self self;
    Avatar avatar;
    uint64_t blocks[BIT_WORDS(EMBER_BLOCKS)];
    uint64_t slots[];
} Delivery;

typedef struct {
    int32_t acknowledged; // NO_SNAPSHOT at first.
    int capacity;         // A power of two, up to SNAPSHOT_HISTORY.
    size_t stride;
    uint8_t *ring;
} Ledger;

Ledger ledger_new(const Framing *framing);
void ledger_free(Ledger *ledger);

// Room for a snapshot later than all before it, which the caller fills. It may move the others.
Delivery *ledger_add(Ledger *ledger, int32_t number);
// NULL if it is not kept. Any number is safe.
const Delivery *ledger_find(const Ledger *ledger, int32_t number);
void ledger_prefetch(const Ledger *ledger, int32_t number);
// Ignores a number that is old, or was never added.
void ledger_acknowledge(Ledger *ledger, int32_t number);
