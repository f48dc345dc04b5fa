// A rate limit for each sender's origin, in fixed memory however many senders there are.
// It exempts nobody: callers that spare loopback check for it first.
#pragma once

#include "common/base/bucket.h"
#include "protocol/transport/address.h"

typedef struct Limiter Limiter;

Limiter *limiter_new(Rate rate);
void limiter_free(Limiter *limiter);

// Spends one of the origin's tries, or returns false if it has none left.
bool limiter_take(Limiter *limiter, Origin origin, Micros now);
// Whether it has one left, for a caller that charges only for failures.
bool limiter_allows(Limiter *limiter, Origin origin, Micros now);
