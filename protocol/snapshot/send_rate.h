// Congestion control for one client's snapshots. When their round trip stands well above the least
// that has been seen, they are waiting in a queue on the way, and fewer are sent.
#pragma once

#include "common/base/basics.h"

// Times are in ticks.
typedef struct {
    int step;         // Below the full rate.
    int base_delay;   // The round trip without a queue.
    int window_delay; // The least of this window, so that jitter is not taken for a queue,
    int last_delay;   // and of the one before.
    int32_t window_ends_at, changed_at;
    bool is_probing; // The last change was to a higher rate.
} SendRate;

SendRate send_rate_new(void);
// A snapshot that was sent `delay` ago has just been acknowledged.
void send_rate_measure(SendRate *rate, int delay, int32_t now);
bool send_rate_allows(const SendRate *rate, int32_t number);
// Whether a snapshot that was sent so long ago is overdue.
bool send_rate_is_overdue(const SendRate *rate, int delay);
