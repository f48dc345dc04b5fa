// The monotonic clock, for the outer loop of each program.
#pragma once

#include "common/base/micros.h"

Micros clock_now(void);
// A signal ends the sleep early.
void clock_sleep_until(Micros deadline);
