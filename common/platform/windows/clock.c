#include "common/platform/clock.h"

#include "common/platform/windows/win32.h"

enum { HIGH_RESOLUTION_TIMER = 2, TIMER_STEPS_PER_MICRO = 10 };

Micros clock_now(void)
{
    LARGE_INTEGER count;
    LARGE_INTEGER rate;
    QueryPerformanceCounter(&count);
    QueryPerformanceFrequency(&rate);
    return count.QuadPart / rate.QuadPart * SECOND +
           count.QuadPart % rate.QuadPart * SECOND / rate.QuadPart;
}

// Sleep() rounds up to the system's beat of 15.6 ms, which is nearly a whole tick.
void clock_sleep_until(Micros deadline)
{
    Micros left = deadline - clock_now();
    if (left <= 0) {
        return;
    }
    HANDLE timer = win32_require(
        CreateWaitableTimerExW(NULL, NULL, HIGH_RESOLUTION_TIMER, TIMER_ALL_ACCESS), "a timer");
    LARGE_INTEGER from_now = {.QuadPart = -left * TIMER_STEPS_PER_MICRO};
    SetWaitableTimer(timer, &from_now, 0, NULL, NULL, FALSE);
    WaitForSingleObject(timer, INFINITE);
    CloseHandle(timer);
}
