// Output that never blocks its writers. A thread of its own carries the lines to a descriptor that
// may be slow, stuck or closed; what will not fit meanwhile is counted and dropped.
#pragma once

#include "common/base/basics.h"

typedef struct AsyncLog AsyncLog;

AsyncLog *async_log_open(int descriptor);
// From any thread. Each line is kept or dropped whole.
void async_log_write(AsyncLog *async_log, const char *lines);
uint64_t async_log_dropped_lines(const AsyncLog *async_log);
// Waits only briefly for what is still to be written.
void async_log_close(AsyncLog *async_log);
