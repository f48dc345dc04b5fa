// A stream that never blocks its writers. A thread of its own carries the lines to a descriptor
// that may be slow, stuck or closed; what will not fit meanwhile is counted and dropped.
#pragma once

#include <stdio.h>

#include "common/base/error.h"

typedef struct AsyncLog AsyncLog;

AsyncLog *async_log_open(int descriptor, Error *error);
// Line-buffered, and closed with the async log.
FILE *async_log_file(const AsyncLog *async_log);
uint64_t async_log_dropped_lines(const AsyncLog *async_log);
// Waits only briefly for what is still to be written.
void async_log_close(AsyncLog *async_log);
