// Reads a command line by table: `--switch`, and `--name VALUE` or `--name=VALUE`, in any order.
#pragma once

#include "common/base/error.h"

// A row sets one of the three pointers.
typedef struct {
    const char *name;
    bool *is_given;
    const char **text; // Left pointing into the words.
    int *number;
    int min, max;
} Flag;

// `words` ends with NULL. The flags are taken out of it, which leaves the operands.
bool flags_read(const Flag *flags, int count, const char **words, Error *error);
