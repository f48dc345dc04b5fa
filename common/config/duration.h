// Lengths of time as people type them.
#pragma once

#include "common/base/error.h"

// Reads "90s", "30m", "1h30m", "7d" or "2w": at least a second, and at most a century.
bool duration_read(const char *text, int64_t *seconds, Error *error);
