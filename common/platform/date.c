#include "common/platform/date.h"

#include <stdio.h>
#include <string.h>
#include <time.h>

int64_t date_now(void)
{
    return time(NULL);
}

static DateText format_parts(const char *format, const struct tm *parts)
{
    DateText date = {"?"};
    if (!parts) {
        return date;
    }
    // Windows's strftime lacks %e.
    DateText plainer;
    const char *day = strstr(format, "%e");
    if (day) {
        snprintf(plainer.text, sizeof plainer.text, "%.*s%2d%s", (int)(day - format), format,
                 parts->tm_mday, day + strlen("%e"));
    }
    strftime(date.text, sizeof date.text, day ? plainer.text : format, parts);
    return date;
}

DateText date_utc(const char *format, int64_t seconds)
{
    return format_parts(format, gmtime_r(&(time_t){(time_t)seconds}, &(struct tm){0}));
}

DateText date_local(const char *format, int64_t seconds)
{
    return format_parts(format, localtime_r(&(time_t){(time_t)seconds}, &(struct tm){0}));
}
