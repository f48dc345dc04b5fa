// The interpolation clock: it trails the snapshots by as little as the link allows, and evenly.
#include "client/net/interpolation_clock.h"
#include "tests/support/test.h"

#define TRANSIT (7 * SECOND) // The two ends' clocks share no origin.
#define MARGIN (2 * MILLISECOND)

static void arrive(InterpolationClock *interpolation_clock, int count, Micros lateness)
{
    for (int i = 0; i < count; i++) {
        int32_t tick = 2 * (int32_t)interpolation_clock->sample_count;
        interpolation_clock_note_arrival(interpolation_clock, tick,
                                         ticks_to_micros(tick) + TRANSIT + lateness);
    }
}

// How far the picture trails a snapshot that comes on time, once `elapsed` more has passed.
static Micros delay_after(InterpolationClock *interpolation_clock, Micros elapsed)
{
    interpolation_clock_advance(interpolation_clock, elapsed);
    return -interpolation_clock_time(interpolation_clock, TRANSIT);
}

static InterpolationClock on_a_steady_transport(void)
{
    InterpolationClock interpolation_clock = {0};
    arrive(&interpolation_clock, INTERPOLATION_CLOCK_SAMPLES, 0);
    return interpolation_clock;
}

TEST(the_first_snapshot_sets_the_clock_at_once)
{
    InterpolationClock interpolation_clock = {0};
    interpolation_clock_note_arrival(&interpolation_clock, 0, 40 * MILLISECOND);
    assert_int_equal(interpolation_clock_time(&interpolation_clock, 40 * MILLISECOND), -MARGIN);
}

TEST(a_steady_link_costs_only_the_margin)
{
    InterpolationClock interpolation_clock = on_a_steady_transport();
    assert_int_equal(delay_after(&interpolation_clock, SECOND), MARGIN);
    assert_int_equal(interpolation_clock_cushion(&interpolation_clock), MARGIN);
}

TEST(two_stragglers_are_not_waited_for_but_a_third_is)
{
    InterpolationClock interpolation_clock = on_a_steady_transport();
    arrive(&interpolation_clock, 1, 70 * MILLISECOND);
    arrive(&interpolation_clock, 1, 90 * MILLISECOND);
    assert_int_equal(delay_after(&interpolation_clock, SECOND), MARGIN);
    arrive(&interpolation_clock, 1, 80 * MILLISECOND);
    assert_int_equal(delay_after(&interpolation_clock, SECOND), 70 * MILLISECOND + MARGIN);
    assert_int_equal(interpolation_clock_cushion(&interpolation_clock), 70 * MILLISECOND + MARGIN);
}

TEST(delay_is_gained_by_playing_a_tenth_slow)
{
    InterpolationClock interpolation_clock = on_a_steady_transport();
    arrive(&interpolation_clock, 3, 200 * MILLISECOND);
    assert_int_equal(delay_after(&interpolation_clock, 0), MARGIN);
    assert_int_equal(delay_after(&interpolation_clock, SECOND), 100 * MILLISECOND + MARGIN);
}

TEST(delay_is_shed_more_gently_once_the_link_has_calmed)
{
    InterpolationClock interpolation_clock = {0};
    arrive(&interpolation_clock, INTERPOLATION_CLOCK_SAMPLES, 100 * MILLISECOND);
    arrive(&interpolation_clock, INTERPOLATION_CLOCK_SAMPLES / 2, 0);
    assert_int_equal(delay_after(&interpolation_clock, SECOND), 100 * MILLISECOND + MARGIN);
    arrive(&interpolation_clock, INTERPOLATION_CLOCK_SAMPLES / 2, 0);
    assert_int_equal(delay_after(&interpolation_clock, SECOND), 60 * MILLISECOND + MARGIN);
    assert_int_equal(delay_after(&interpolation_clock, 10 * SECOND), MARGIN);
}

TEST(a_change_of_over_a_quarter_second_is_made_at_once_either_way)
{
    InterpolationClock interpolation_clock = on_a_steady_transport();
    arrive(&interpolation_clock, 3, 300 * MILLISECOND);
    assert_int_equal(delay_after(&interpolation_clock, 0), 300 * MILLISECOND + MARGIN);
    arrive(&interpolation_clock, INTERPOLATION_CLOCK_SAMPLES, 0);
    assert_int_equal(delay_after(&interpolation_clock, 0), MARGIN);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_first_snapshot_sets_the_clock_at_once),
        cmocka_unit_test(a_steady_link_costs_only_the_margin),
        cmocka_unit_test(two_stragglers_are_not_waited_for_but_a_third_is),
        cmocka_unit_test(delay_is_gained_by_playing_a_tenth_slow),
        cmocka_unit_test(delay_is_shed_more_gently_once_the_link_has_calmed),
        cmocka_unit_test(a_change_of_over_a_quarter_second_is_made_at_once_either_way),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
