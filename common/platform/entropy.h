// Secret random bytes. Every use of libsodium begins with some, so this also starts the library.
#pragma once

#include <stddef.h>

void entropy_fill(void *bytes, size_t size);
