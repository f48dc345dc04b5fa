#include "protocol/transport/limiter.h"

#include <sodium.h>
#include <stdlib.h>

#include "common/platform/entropy.h"
#include "protocol/transport/big_endian.h"

enum { SETS = 1024, WAYS = 4 };

typedef struct {
    Origin origin;
    Bucket bucket;
} Entry;

struct Limiter {
    Rate rate;
    uint8_t
        secret[crypto_shorthash_KEYBYTES]; // So that nobody can choose whom to share a set with.
    Entry sets[SETS][WAYS];
};

Limiter *limiter_new(Rate rate)
{
    Limiter *limiter = NEW(Limiter);
    limiter->rate = rate;
    entropy_fill(limiter->secret, sizeof limiter->secret);
    return limiter;
}

void limiter_free(Limiter *limiter)
{
    free(limiter);
}

// A newcomer replaces the entry that owes least, so a crowd does not wipe a heavy sender's debt.
static Bucket *bucket_of(Limiter *limiter, Origin origin)
{
    uint8_t hash[crypto_shorthash_BYTES];
    crypto_shorthash(hash, (const uint8_t *)&origin, sizeof origin, limiter->secret);
    Entry *set = limiter->sets[big_endian_get(hash, 4) % SETS];
    Entry *lightest = set;
    for (Entry *entry = set; entry < set + WAYS; entry++) {
        if (entry->origin == origin) {
            return &entry->bucket;
        }
        if (entry->bucket.full_at < lightest->bucket.full_at) {
            lightest = entry;
        }
    }
    *lightest = (Entry){.origin = origin};
    return &lightest->bucket;
}

bool limiter_take(Limiter *limiter, Origin origin, Micros now)
{
    return bucket_take(bucket_of(limiter, origin), limiter->rate, now);
}

bool limiter_allows(Limiter *limiter, Origin origin, Micros now)
{
    Bucket copy = *bucket_of(limiter, origin);
    return bucket_take(&copy, limiter->rate, now);
}
