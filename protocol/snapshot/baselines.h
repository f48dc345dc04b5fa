// What each recent snapshot left one client holding, kept until a later one is acknowledged. It
// grows with the client's round trip, so that a near client's stays small enough for the caches.
#pragma once

#include "common/base/bits.h"
#include "protocol/snapshot/format.h"

typedef struct {
    int32_t number;
    CommandAck ack;
    Avatar avatar;
    uint64_t blocks[MASK_COUNT][BIT_WORDS(MASK_BLOCKS)];
    uint64_t slots[];
} SentSnapshot;

typedef struct {
    int32_t acknowledged; // NO_SNAPSHOT at first.
    int capacity;         // A power of two, up to SNAPSHOT_HISTORY.
    size_t stride;
    uint8_t *ring;
} Baselines;

Baselines baselines_new(const RoundParams *params);
void baselines_free(Baselines *baselines);

// Room for a snapshot later than all before it, which the caller fills. It may move the others.
SentSnapshot *baselines_add(Baselines *baselines, int32_t number);
// NULL if it is not kept. Any number is safe.
const SentSnapshot *baselines_find(const Baselines *baselines, int32_t number);
void baselines_prefetch(const Baselines *baselines, int32_t number);
// Ignores a number that is old, or was never added.
void baselines_acknowledge(Baselines *baselines, int32_t number);
