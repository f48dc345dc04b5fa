#include "common/base/basics.h"

#include <stdio.h>
#include <stdlib.h>

static void *or_abort(void *memory)
{
    if (!memory) {
        fputs("gloam: out of memory\n", stderr);
        abort();
    }
    return memory;
}

void *memory_new(size_t count, size_t size)
{
    return or_abort(calloc(count ? count : 1, size));
}

void *memory_resize(void *memory, size_t count, size_t size)
{
    size_t bytes = 0;
    bool overflows = __builtin_mul_overflow(count ? count : 1, size, &bytes);
    return or_abort(overflows ? NULL : realloc(memory, bytes));
}
