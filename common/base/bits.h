// Sets of small numbers, kept as arrays of 64-bit words.
#pragma once

#include "common/base/basics.h"

#define BIT_WORDS(count) (((count) + 63) / 64)

static inline bool bits_has(const uint64_t *set, int index)
{
    return set[index >> 6] >> (index & 63) & 1;
}

static inline void bits_add(uint64_t *set, int index)
{
    set[index >> 6] |= (uint64_t)1 << (index & 63);
}

static inline void bits_remove(uint64_t *set, int index)
{
    set[index >> 6] &= ~((uint64_t)1 << (index & 63));
}

// The first member at or after `from`, or -1.
static inline int bits_next(const uint64_t *set, int words, int from)
{
    uint64_t mask = ~(uint64_t)0 << (from & 63);
    for (int word = from >> 6; word < words; word++) {
        if (set[word] & mask) {
            return word * 64 + __builtin_ctzll(set[word] & mask);
        }
        mask = ~(uint64_t)0;
    }
    return -1;
}

// The last member before `end`. There must be one.
static inline int bits_last_before(const uint64_t *set, int end)
{
    int word = (end - 1) >> 6;
    uint64_t members = set[word] & ~(uint64_t)0 >> (63 - ((end - 1) & 63));
    while (!members) {
        members = set[--word];
    }
    return word * 64 + 63 - __builtin_clzll(members);
}

#define FOR_EACH_BIT(index, set, words)                       \
    for (int(index) = bits_next(set, words, 0); (index) >= 0; \
         (index) = bits_next(set, words, (index) + 1))
