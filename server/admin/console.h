// Commands typed on stdin, a line each.
#pragma once

#include "server/admin/admin.h"

typedef struct {
    int descriptor; // -1, which poll() passes over, once the input has ended.
    FILE *out;
    char line[COMMAND_BYTES_MAX];
    size_t size;
    bool is_too_long;
    bool is_in_background; // What is typed is the shell's for now, so try again later.
} Console;

// Call it when the descriptor is readable.
void console_read(Console *console, Admin *admin);
