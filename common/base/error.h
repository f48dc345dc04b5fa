// A failure that a person can act on. Modules fill it in; `main` or a screen shows it once.
#pragma once

#include "common/base/basics.h"

// Reads "file: place: cause". Safe to print: control characters and bad UTF-8 are replaced.
typedef struct {
    char text[1024];
} Error;

// Both return false, so that a failing function can end with `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);
// Puts the file or place in front, as the error passes up through a caller that knows it.
bool error_wrap(Error *error, const char *format, ...) PRINTF_LIKE(2);
