// Numbers as the transport and the seal put them on the wire.
#pragma once

#include "common/base/basics.h"

static inline void big_endian_put(uint8_t *bytes, int size, uint64_t value)
{
    for (int i = size - 1; i >= 0; i--) {
        bytes[i] = (uint8_t)value;
        value >>= 8;
    }
}

static inline uint32_t big_endian_get(const uint8_t *bytes, int size)
{
    uint32_t value = 0;
    for (int i = 0; i < size; i++) {
        value = value << 8 | bytes[i];
    }
    return value;
}
