// Wall-clock times as the log and the administrator's reports show them.
#pragma once

#include "common/platform/date.h"

// ISO 8601, in UTC.
static inline DateText date_text(int64_t seconds)
{
    return date_utc("%Y-%m-%dT%H:%M:%SZ", seconds);
}
