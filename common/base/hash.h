// FNV-1a, for digests of levels and worlds. Not for secrets.
#pragma once

#include "common/base/basics.h"

#define HASH_START ((uint64_t)0xCBF29CE484222325U)

static inline uint64_t hash_byte(uint64_t hash, uint8_t byte)
{
    return (hash ^ byte) * 0x100000001B3U;
}

// The same on machines of either byte order.
static inline uint64_t hash_int(uint64_t hash, int64_t value)
{
    for (int shift = 0; shift < 64; shift += 8) {
        hash = hash_byte(hash, (uint8_t)((uint64_t)value >> shift));
    }
    return hash;
}

static inline uint64_t hash_text(uint64_t hash, const char *text)
{
    for (; *text; text++) {
        hash = hash_byte(hash, (uint8_t)*text);
    }
    return hash_byte(hash, 0);
}
