// Commands typed on stdin, a line each. Their answers go where the log does.
#pragma once

#include "server/admin/admin.h"

typedef struct {
    char line[COMMAND_BYTES_MAX];
    size_t size;
    bool is_too_long;
} Console;

// Runs each command that these bytes complete.
void console_take(Console *console, Admin *admin, const char *bytes, size_t size);
