// How badly a network behaves, for the simulated one and for the relay.
#pragma once

#include "common/base/micros.h"
#include "common/base/rng.h"

typedef struct {
    int round_trip_ms;
    int jitter_ms;    // Each datagram is up to this much later, so they overtake one another.
    int loss_percent; // In each direction; 100 is an outage. Reliable messages are sent again.
    int duplicate_percent;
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
