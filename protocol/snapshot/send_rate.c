#include "protocol/snapshot/send_rate.h"

#include <limits.h>

#include "common/base/limits.h"

enum {
    WINDOW = MS_TO_TICKS(250),
    QUEUE_MAX = MS_TO_TICKS(100),
    // A higher rate is tried seldom after it has failed, and soon after it has worked.
    HOLD = 4 * TICK_RATE,
    PROBE = TICK_RATE,
    UNKNOWN = INT_MAX / 2,
};

// At each step, so many of every CYCLE snapshots are sent.
enum { CYCLE = 12 };
static const int SHARES[] = {CYCLE, 9, 6, 4, 3};

SendRate send_rate_new(void)
{
    return (SendRate){.base_delay = UNKNOWN, .window_delay = UNKNOWN};
}

bool send_rate_allows(const SendRate *rate, int32_t number)
{
    int share = SHARES[rate->step];
    return number % CYCLE * share % CYCLE < share;
}

bool send_rate_is_overdue(const SendRate *rate, int delay)
{
    return delay - rate->base_delay >= QUEUE_MAX;
}

static void change(SendRate *rate, int steps, int32_t now)
{
    rate->step += steps;
    rate->changed_at = now;
    rate->is_probing = steps < 0;
    rate->last_delay = rate->is_probing ? 0 : UNKNOWN;
}

static void end_window(SendRate *rate, int32_t now)
{
    int delay = rate->window_delay;
    bool is_draining = delay < rate->last_delay;
    bool has_held = now - rate->changed_at >= (rate->is_probing ? PROBE : HOLD);
    rate->last_delay = delay;
    if (!send_rate_is_overdue(rate, delay)) {
        if (rate->step > 0 && has_held) {
            change(rate, -1, now);
        }
    } else if (!is_draining && rate->step < COUNT_OF(SHARES) - 1) {
        change(rate, 1, now);
    } else if (!is_draining && has_held) {
        rate->base_delay = delay; // Sending less has not helped, so the path itself is longer now.
        change(rate, -rate->step, now);
    }
}

void send_rate_measure(SendRate *rate, int delay, int32_t now)
{
    rate->base_delay = min_int(rate->base_delay, delay);
    if (now - delay < rate->changed_at) {
        return; // It tells of the rate before.
    }
    rate->window_delay = min_int(rate->window_delay, delay);
    // A probe is given up at the first sign of a queue.
    if (rate->is_probing && now - rate->changed_at < PROBE && send_rate_is_overdue(rate, delay)) {
        change(rate, 1, now);
    } else if (now >= rate->window_ends_at) {
        end_window(rate, now);
    } else {
        return;
    }
    rate->window_delay = UNKNOWN;
    rate->window_ends_at = now + WINDOW;
}
