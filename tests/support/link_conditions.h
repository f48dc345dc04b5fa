// How badly a network behaves, for the simulated one and for the relay.
#pragma once

#include "common/base/micros.h"
#include "common/base/rng.h"

// Only the simulated network knows any but the first.
typedef enum {
    ROUTE_DATAGRAMS,
    // As a WebSocket: everything is resent and keeps its order, so one loss holds up all that
    // follows. State messages are dropped only by a sender whose stream is backed up.
    ROUTE_STREAM,
    ROUTE_RELAYED, // Datagrams, from a peer that the server knows to be relayed.
} LinkRoute;

typedef struct {
    int round_trip_ms;
    int jitter_ms;    // Each datagram is up to this much later, so they overtake one another.
    int loss_percent; // In each direction; 100 is an outage. Reliable messages are sent again.
    int duplicate_percent;
    int kbit_per_second; // From the server; 0 for no limit.
    LinkRoute route;
} LinkConditions;

// How long one datagram takes, one way.
static inline Micros conditions_delay(const LinkConditions *conditions, Rng *rng)
{
    return conditions->round_trip_ms * MILLISECOND / 2 +
           rng_between(rng, 0, conditions->jitter_ms * 1000);
}

// How many times one datagram arrives: 0, 1 or 2.
static inline int conditions_copies(const LinkConditions *conditions, Rng *rng)
{
    return rng_percent(rng, conditions->loss_percent)
               ? 0
               : 1 + rng_percent(rng, conditions->duplicate_percent);
}

// Queues a datagram for a slow link that is busy until `free_at`, as a home router would. Returns
// how much later that makes it, or -1 if the queue is full.
static inline Micros conditions_queue(const LinkConditions *conditions, Micros *free_at, Micros now,
                                      size_t size)
{
    enum { FRAME_OVERHEAD = 42, QUEUE_MS = 500 };
    if (conditions->kbit_per_second == 0) {
        return 0;
    }
    if (*free_at - now > QUEUE_MS * MILLISECOND) {
        return -1;
    }
    Micros bits = 8 * (Micros)(size + FRAME_OVERHEAD);
    *free_at = (*free_at > now ? *free_at : now) + bits * MILLISECOND / conditions->kbit_per_second;
    return *free_at - now;
}
