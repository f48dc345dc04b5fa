// Hears of what does not stop the work: a skipped level, an unknown class.
#pragma once

#include "common/base/error.h"

// Zeroed, it ignores them.
typedef struct {
    void (*warn)(void *context, const char *message);
    void *context;
} Warnings;

static inline void warnings_add(Warnings warnings, const Error *warning)
{
    if (warnings.warn) {
        warnings.warn(warnings.context, warning->text);
    }
}
