#include "common/config/duration.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

enum { MINUTE = 60, HOUR = 60 * MINUTE, DAY = 24 * HOUR, WEEK = 7 * DAY };
#define CENTURY (36525LL * DAY)

bool duration_read(const char *text, int64_t *seconds, Error *error)
{
    static const char UNITS[] = "smhdw";
    static const int64_t LENGTHS[] = {1, MINUTE, HOUR, DAY, WEEK};
    const char *at = text;
    *seconds = 0;
    while (isdigit((unsigned char)*at)) {
        char *end = NULL;
        long long count = strtoll(at, &end, 10);
        const char *unit = *end ? strchr(UNITS, tolower((unsigned char)*end)) : NULL;
        // After hours, as in 1H30M, it can only be minutes.
        if (*end == 'M' && *seconds == 0) {
            return error_set(error, "%.40s could mean minutes or months; write 1m or 30d", text);
        }
        if (!unit) {
            break;
        }
        if (count > (CENTURY - *seconds) / LENGTHS[unit - UNITS]) {
            return error_set(error, "%.40s is longer than the limit of a century", text);
        }
        *seconds += count * LENGTHS[unit - UNITS];
        at = end + 1 + strspn(end + 1, " ");
    }
    return (!*at && *seconds > 0) ||
           error_set(error, "expected a time such as 90s, 30m, 1h30m, 7d or 2w, not \"%.40s\"",
                     text);
}
