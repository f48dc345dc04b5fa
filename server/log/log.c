#include "server/log/log.h"

#include <cjson/cJSON.h>

#include "common/base/text.h"
#include "common/config/json.h"
#include "server/log/date.h"

const char *log_level_name(int level)
{
    static const char *const NAMES[LOG_LEVEL_COUNT] = {"debug", "info", "warning", "error"};
    return NAMES[level];
}

static void write_json(FILE *file, const char *date, const char *level, const char *message)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "time", date);
    cJSON_AddStringToObject(entry, "level", level);
    cJSON_AddStringToObject(entry, "message", message);
    json_print_line(entry, file);
    cJSON_Delete(entry);
}

void log_write(const Log *log, LogLevel level, const char *format, ...)
{
    if (!log->file || level < log->least) {
        return;
    }
    char message[1536];
    TEXT_FORMAT_ARGUMENTS(message, format);
    TEXT_COPY(message, message);

    DateText date = date_text(date_now());
    if (log->is_json) {
        write_json(log->file, date.text, log_level_name(level), message);
    } else {
        fprintf(log->file, "%s %-7s %s\n", date.text, log_level_name(level), message);
    }
}

void log_warning(void *log, const char *message)
{
    log_write(log, LOG_WARNING, "%s", message);
}
