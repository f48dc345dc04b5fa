// The wall clock, in seconds since 1970, and its times as text.
#pragma once

#include <stdint.h>

typedef struct {
    char text[32];
} DateText;

int64_t date_now(void);
// `format` is strftime's. A time that no calendar holds is "?".
DateText date_utc(const char *format, int64_t seconds);
DateText date_local(const char *format, int64_t seconds);
