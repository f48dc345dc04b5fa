// The byte-level examples in the docs, read from the pages themselves so that they cannot go stale.
#pragma once

#include "common/base/basics.h"

typedef struct {
    uint8_t bytes[256];
    size_t size;
} Vector;

// The hexadecimal under the line "# NAME" of a page in docs/.
Vector page_vector(const char *page, const char *name);
void page_assert_vector(const char *page, const char *name, const uint8_t *bytes, size_t size);
