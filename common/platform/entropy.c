#include "common/platform/entropy.h"

#include <sodium.h>
#include <stdlib.h>

void entropy_fill(void *bytes, size_t size)
{
    if (sodium_init() < 0) {
        abort();
    }
    randombytes_buf(bytes, size);
}
