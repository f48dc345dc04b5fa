// Wall-clock times as the log and the administrator's reports show them.
#pragma once

#include <stdint.h>

typedef struct {
    char text[32];
} DateText;

// Seconds since 1970, as ISO 8601 in UTC.
DateText date_text(int64_t seconds);
