// Wakes a sleeping thread. Once signalled, it stays so until cleared.
#pragma once

#include <stdbool.h>

typedef struct {
    int descriptor;
} Wakeup;

enum { WAIT_FOR_EVER = -1, WAIT_SOCKETS_MAX = 8 };

// Like running out of memory, failure ends the program.
Wakeup wakeup_new(void);
void wakeup_free(Wakeup wakeup);

void wakeup_signal(Wakeup wakeup);
void wakeup_clear(Wakeup wakeup);
// Returns whether it was signalled in time.
bool wakeup_wait(Wakeup wakeup, int timeout_ms);
// Sleeps until it is signalled, a socket can be read or the time is up, and returns whether one
// can.
bool wakeup_wait_for_sockets(Wakeup wakeup, const int *sockets, int count, int timeout_ms);
