// Wakes a thread that sleeps in poll(). Once signalled, it stays readable until cleared.
#pragma once

#include <stdbool.h>

typedef struct {
    int descriptor;
} Wakeup;

enum { WAIT_FOR_EVER = -1 };

// Like running out of memory, failure ends the program.
Wakeup wakeup_new(void);
void wakeup_free(Wakeup wakeup);

void wakeup_signal(Wakeup wakeup);
void wakeup_clear(Wakeup wakeup);
// Returns whether it rang in time.
bool wakeup_wait(Wakeup wakeup, int timeout_ms);
