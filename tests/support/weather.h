// How badly a network behaves, for the simulated one and for the relay.
#pragma once

#include "common/base/micros.h"
#include "common/base/rng.h"

typedef struct {
    int round_trip_ms;
    int jitter_ms;    // Each datagram is up to this much later, so they overtake one another.
    int loss_percent; // In each direction; 100 is an outage. Reliable messages are sent again.
    int duplicate_percent;
} NetWeather;

// How long one datagram takes, one way.
static inline Micros weather_delay(const NetWeather *weather, Rng *rng)
{
    return weather->round_trip_ms * MILLISECOND / 2 +
           rng_between(rng, 0, weather->jitter_ms * 1000);
}

// How many times one datagram arrives: 0, 1 or 2.
static inline int weather_copies(const NetWeather *weather, Rng *rng)
{
    return rng_percent(rng, weather->loss_percent)
               ? 0
               : 1 + rng_percent(rng, weather->duplicate_percent);
}
