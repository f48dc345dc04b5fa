#include "server/log/date.h"

#include <time.h>

DateText date_text(int64_t seconds)
{
    DateText date = {"?"};
    time_t moment = seconds;
    struct tm parts;
    if (gmtime_r(&moment, &parts)) {
        strftime(date.text, sizeof date.text, "%Y-%m-%dT%H:%M:%SZ", &parts);
    }
    return date;
}
