#include "server/log/log.h"

#include <stdarg.h>

#include "common/base/text.h"

void log_write(const Log *log, LogLevel level, const char *format, ...)
{
    if (!log->file || level < log->least) {
        return;
    }
    char line[2048];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(line, sizeof line, format, arguments);
    va_end(arguments);
    TEXT_COPY(line, line);
    fprintf(log->file, "%s\n", line);
}
