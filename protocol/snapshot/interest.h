// What one client may be told: what its player could perceive from nearby, or just could.
#pragma once

#include "protocol/snapshot/history.h"

enum { LINGER_TICKS = MS_TO_TICKS(300) };

typedef struct {
    int words;
    int depth;
    uint64_t *recent; // A ring of `depth` slot sets: what was perceived in the last snapshots.
} Interest;

void interest_init(Interest *interest, const RoundParams *params);
void interest_free(Interest *interest);

// Fills `wanted` for the newest moment. Call once for each snapshot.
void interest_update(Interest *interest, const History *history, int viewer, uint64_t *wanted);

// Fills `unreliable_events`, which has room for SNAPSHOT_UNRELIABLE_EVENTS_MAX, with those that the
// viewer perceives, and returns their number. They name only the entities in `wanted`.
int interest_unreliable_events(const History *history, int viewer, const uint64_t *wanted,
                               Event *unreliable_events);
