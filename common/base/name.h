// The names that people give themselves and their rooms, which must not pass for one another.
#pragma once

#include "common/base/limits.h"

#include <stdint.h>

// Copies clean text as it will be shown: nothing invisible, one plain space between words and none
// around them. A name with nothing to see becomes empty. `name` holds NAME_SIZE bytes.
void name_tidy(char *name, const char *typed);

// Equal for names that a reader could take for each other, whatever their case, spacing or script.
uint64_t name_skeleton(const char *name);
