#include "server/admin/console.h"

#include <stdlib.h>

#include "common/platform/memory_stream.h"

static void end_line(Console *console, Admin *admin)
{
    Words words;
    Error error;
    MemoryStream answer;
    FILE *out = memory_stream_open(&answer);
    console->line[console->size] = '\0';
    if (console->is_too_long) {
        fprintf(out, "a command is limited to %d bytes\n", COMMAND_BYTES_MAX);
    } else if (!words_split(console->line, &words, &error)) {
        fprintf(out, "%s\n", error.text);
    } else if (words.count > 0) {
        admin->is_at_console = true;
        admin_run(admin, &words, out);
        admin->is_at_console = false;
    }
    async_log_write(admin->host->log->async, memory_stream_close(&answer));
    free(answer.text);
    console->size = 0;
    console->is_too_long = false;
}

void console_take(Console *console, Admin *admin, const char *bytes, size_t size)
{
    for (size_t i = 0; i < size && !admin->stop_reason[0]; i++) {
        if (bytes[i] == '\n') {
            end_line(console, admin);
        } else if (console->size + 1 < sizeof console->line) {
            console->line[console->size++] = bytes[i];
        } else {
            console->is_too_long = true;
        }
    }
}
