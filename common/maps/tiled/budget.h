// Bounds the memory that a map takes once parsed, together with its tilesets and templates. A
// file's size does not: two bytes can make a node of eighty.
#pragma once

#include "common/base/error.h"

enum {
    PARSED_BYTES_MAX = 96 << 20,
    // What the allocator gives for a cJSON node, and for a text beyond its length.
    NODE_BYTES = 80,
    TEXT_BYTES = 32,
};

typedef struct {
    size_t spent;
} Budget;

static inline bool budget_spend(Budget *budget, size_t bytes, Error *error)
{
    budget->spent += bytes;
    return budget->spent <= PARSED_BYTES_MAX ||
           error_set(error, "holds too many values: past the limit of %d MiB once parsed",
                     PARSED_BYTES_MAX >> 20);
}
