// Little-endian words, spelt out byte by byte. Compilers make each a single load or store.
#pragma once

#include <stdint.h>

static inline uint32_t little_endian_get32(const uint8_t *bytes)
{
    return bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 | (uint32_t)bytes[3] << 24;
}

static inline uint64_t little_endian_get64(const uint8_t *bytes)
{
    return little_endian_get32(bytes) | (uint64_t)little_endian_get32(bytes + 4) << 32;
}

static inline void little_endian_put64(uint8_t *bytes, uint64_t value)
{
#pragma GCC unroll 8
    for (int i = 0; i < 8; i++) {
        bytes[i] = (uint8_t)(value >> 8 * i);
    }
}
