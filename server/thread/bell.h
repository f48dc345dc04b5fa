// Wakes a thread that sleeps in poll(). Once rung, it stays readable until hushed.
#pragma once

#include <stdbool.h>

typedef struct {
    int descriptor;
} Bell;

enum { WAIT_FOR_EVER = -1 };

// Like running out of memory, failure ends the program.
Bell bell_new(void);
void bell_free(Bell bell);

void bell_ring(Bell bell);
void bell_hush(Bell bell);
// Returns whether it rang in time.
bool bell_wait(Bell bell, int timeout_ms);
