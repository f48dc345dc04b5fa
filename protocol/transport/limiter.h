// A rate limit for each sender's address, in fixed memory however many senders there are.
// It exempts nobody: callers that spare loopback check for it first.
#pragma once

#include "common/base/basics.h"
#include "common/base/bucket.h"

typedef struct Limiter Limiter;

Limiter *limiter_new(Rate rate);
void limiter_free(Limiter *limiter);

// Spends one of the host's tries, or returns false if it has none left.
bool limiter_take(Limiter *limiter, uint32_t host, Micros now);
// Whether it has one left, for a caller that charges only for failures.
bool limiter_allows(Limiter *limiter, uint32_t host, Micros now);
