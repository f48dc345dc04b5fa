#include "server/admin/console.h"

#include <errno.h>
#include <unistd.h>

static void end_line(Console *console, Admin *admin)
{
    Words words;
    Error error;
    console->line[console->size] = '\0';
    if (console->is_too_long) {
        fprintf(console->out, "a command is limited to %d bytes\n", COMMAND_BYTES_MAX);
    } else if (!words_split(console->line, &words, &error)) {
        fprintf(console->out, "%s\n", error.text);
    } else if (words.count > 0) {
        admin_run(admin, &words, console->out);
    }
    console->size = 0;
    console->is_too_long = false;
}

void console_read(Console *console, Admin *admin)
{
    char bytes[256];
    ssize_t size = read(console->descriptor, bytes, sizeof bytes);
    console->is_in_background = size < 0 && errno == EIO && tcgetpgrp(console->descriptor) > 0;
    if (console->is_in_background) {
        return;
    }
    if (size == 0 || (size < 0 && errno != EAGAIN)) {
        end_line(console, admin);
        console->descriptor = -1;
    }
    for (ssize_t i = 0; i < size && !admin->stop_reason[0]; i++) {
        if (bytes[i] == '\n') {
            end_line(console, admin);
        } else if (console->size + 1 < sizeof console->line) {
            console->line[console->size++] = bytes[i];
        } else {
            console->is_too_long = true;
        }
    }
}
