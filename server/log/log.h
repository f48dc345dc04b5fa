// The server's log: one line an entry, as text or JSON. Users' text is escaped.
#pragma once

#include <stdio.h>

#include "server/log/async_log.h"

typedef enum { LOG_DEBUG, LOG_INFO, LOG_WARNING, LOG_ERROR, LOG_LEVEL_COUNT } LogLevel;

// Zeroed, it writes nothing.
typedef struct {
    FILE *file;
    AsyncLog *async; // In place of a file.
    LogLevel least;
    bool is_json;
} Log;

const char *log_level_name(int level);

// Any thread may write.
void log_write(const Log *log, LogLevel level, const char *format, ...) PRINTF_LIKE(3);
// As a callback, whose context is a Log.
void log_warning(void *log, const char *message);
