#include "server/log/log.h"

#include <cjson/cJSON.h>

#include "common/base/text.h"
#include "server/log/date.h"

const char *log_level_name(int level)
{
    static const char *const NAMES[LOG_LEVEL_COUNT] = {"debug", "info", "warning", "error"};
    return NAMES[level];
}

enum { MESSAGE_SIZE = 1536 };

// JSON's escapes at most double clean text.
typedef struct {
    char text[2 * MESSAGE_SIZE + 128];
} Line;

static void format_json(Line *line, const char *date, const char *level, const char *message)
{
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "time", date);
    cJSON_AddStringToObject(entry, "level", level);
    cJSON_AddStringToObject(entry, "message", message);
    char *json = cJSON_PrintUnformatted(entry);
    snprintf(line->text, sizeof line->text, "%s\n", json);
    cJSON_free(json);
    cJSON_Delete(entry);
}

void log_write(const Log *log, LogLevel level, const char *format, ...)
{
    if ((!log->file && !log->async) || level < log->least) {
        return;
    }
    char message[MESSAGE_SIZE];
    TEXT_FORMAT_ARGUMENTS(message, format);
    TEXT_COPY(message, message);

    DateText date = date_text(date_now());
    Line line;
    if (log->is_json) {
        format_json(&line, date.text, log_level_name(level), message);
    } else {
        snprintf(line.text, sizeof line.text, "%s %-7s %s\n", date.text, log_level_name(level),
                 message);
    }
    if (log->async) {
        async_log_write(log->async, line.text);
    } else {
        fputs(line.text, log->file);
    }
}

void log_warning(void *log, const char *message)
{
    log_write(log, LOG_WARNING, "%s", message);
}
