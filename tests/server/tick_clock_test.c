// The tick schedule, and the histograms that measure it.
#include "server/core/tick_clock.h"

#include <stdlib.h>

#include "common/base/histogram.h"
#include "common/base/limits.h"
#include "common/base/rng.h"
#include "tests/support/test.h"

#define START (1000 * SECOND)
#define TICK (SECOND / TICK_RATE)

static int count_ticks_due(TickClock *tick_clock, Micros now)
{
    int count = 0;
    for (; tick_clock_due(tick_clock) <= now; count++) {
        tick_clock_take(tick_clock, now);
    }
    return count;
}

TEST(an_hour_of_late_wake_ups_adds_no_drift)
{
    TickClock tick_clock = {.origin = START};
    Rng rng = {1};
    for (int tick = 0; tick < 3600 * TICK_RATE; tick++) {
        Micros delay = rng_below(&rng, 5000);
        assert_int_equal(tick_clock_take(&tick_clock, tick_clock_due(&tick_clock) + delay), delay);
    }
    assert_int_equal(tick_clock_due(&tick_clock), START + 3600 * SECOND);
}

TEST(a_short_delay_is_made_up)
{
    TickClock tick_clock = {.origin = START};
    assert_int_equal(count_ticks_due(&tick_clock, START + 50 * MILLISECOND), 4);
}

TEST(a_stall_is_skipped_instead_of_raced_through)
{
    TickClock tick_clock = {.origin = START};
    assert_int_equal(count_ticks_due(&tick_clock, START + 5 * SECOND), 1);
    assert_int_equal(tick_clock_due(&tick_clock), START + 5 * SECOND + TICK);
}

TEST(waking_from_sleep_ticks_at_once_but_never_above_the_rate)
{
    TickClock tick_clock = {.origin = START};
    tick_clock_resume(&tick_clock, START + 60 * SECOND);
    assert_int_equal(tick_clock_take(&tick_clock, START + 60 * SECOND), 0);

    tick_clock_resume(&tick_clock, START + 60 * SECOND + 1);
    assert_int_equal(tick_clock_due(&tick_clock), START + 60 * SECOND + TICK);
}

TEST(a_histogram_has_a_bucket_that_ends_at_one_tick)
{
    Histogram histogram = {0};
    histogram_add(&histogram, 16667);
    histogram_add(&histogram, 16668);
    histogram_add(&histogram, 3 * SECOND);

    char *text = NULL;
    size_t size = 0;
    FILE *out = open_memstream(&text, &size);
    histogram_write(&histogram, "t", out);
    fclose(out);
    assert_contains(text, "t_bucket{le=\"0.012\"} 0\nt_bucket{le=\"0.016667\"} 1\n");
    assert_contains(text, "{le=\"1\"} 2\nt_bucket{le=\"+Inf\"} 3\nt_sum 3.033335\nt_count 3\n");
    free(text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_hour_of_late_wake_ups_adds_no_drift),
        cmocka_unit_test(a_short_delay_is_made_up),
        cmocka_unit_test(a_stall_is_skipped_instead_of_raced_through),
        cmocka_unit_test(waking_from_sleep_ticks_at_once_but_never_above_the_rate),
        cmocka_unit_test(a_histogram_has_a_bucket_that_ends_at_one_tick),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
