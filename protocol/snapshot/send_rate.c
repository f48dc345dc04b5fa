#include "protocol/snapshot/send_rate.h"

#include <limits.h>

#include "common/base/limits.h"

enum {
    WINDOW = MS_TO_TICKS(250),
    QUEUE_MAX = MS_TO_TICKS(100),
    // A higher rate is tried seldom after it has failed, and soon after it has worked.
    HOLD_AFTER_SLOWING = 4 * TICK_RATE,
    HOLD_AFTER_SPEEDING = TICK_RATE,
    UNKNOWN = INT_MAX / 2,
};

SendRate send_rate_new(void)
{
    return (SendRate){.divisor = 1, .base_delay = UNKNOWN, .window_delay = UNKNOWN};
}

bool send_rate_is_overdue(const SendRate *rate, int delay)
{
    return delay - rate->base_delay >= QUEUE_MAX;
}

static void end_window(SendRate *rate, int32_t now)
{
    int delay = rate->window_delay;
    if (!send_rate_is_overdue(rate, delay)) {
        if (rate->divisor > 1 && now >= rate->holds_until) {
            rate->divisor--;
            rate->holds_until = now + HOLD_AFTER_SPEEDING;
        }
    } else if (delay < rate->last_delay) {
        return; // The queue is draining.
    } else if (rate->divisor < SEND_RATE_DIVISOR_MAX) {
        rate->divisor++;
        rate->holds_until = now + HOLD_AFTER_SLOWING;
    } else if (now >= rate->holds_until) {
        rate->base_delay = delay; // Sending less has not helped, so the path itself is longer now.
    }
}

void send_rate_measure(SendRate *rate, int delay, int32_t now)
{
    rate->base_delay = min_int(rate->base_delay, delay);
    rate->window_delay = min_int(rate->window_delay, delay);
    if (now >= rate->window_ends_at) {
        end_window(rate, now);
        rate->last_delay = rate->window_delay;
        rate->window_delay = UNKNOWN;
        rate->window_ends_at = now + WINDOW;
    }
}
