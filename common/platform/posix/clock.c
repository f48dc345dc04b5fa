#include "common/platform/clock.h"

#include <time.h>

Micros clock_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return now.tv_sec * SECOND + now.tv_nsec / 1000;
}

void clock_sleep_until(Micros deadline)
{
    struct timespec until = {.tv_sec = (time_t)(deadline / SECOND),
                             .tv_nsec = deadline % SECOND * 1000};
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}
