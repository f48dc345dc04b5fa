// The interpolation clock: it trails the snapshots by as little as the link allows, and evenly.
#include "client/net/playhead.h"
#include "tests/support/test.h"

#define TRANSIT (7 * SECOND) // The two ends' clocks share no origin.
#define MARGIN (2 * MILLISECOND)

static void arrive(Playhead *playhead, int count, Micros lateness)
{
    for (int i = 0; i < count; i++) {
        int32_t tick = 2 * (int32_t)playhead->sample_count;
        playhead_note_arrival(playhead, tick, ticks_to_micros(tick) + TRANSIT + lateness);
    }
}

// How far the picture trails a snapshot that comes on time, once `elapsed` more has passed.
static Micros delay_after(Playhead *playhead, Micros elapsed)
{
    playhead_advance(playhead, elapsed);
    return -playhead_time(playhead, TRANSIT);
}

static Playhead on_a_steady_link(void)
{
    Playhead playhead = {0};
    arrive(&playhead, PLAYHEAD_SAMPLES, 0);
    return playhead;
}

TEST(the_first_snapshot_sets_the_clock_at_once)
{
    Playhead playhead = {0};
    playhead_note_arrival(&playhead, 0, 40 * MILLISECOND);
    assert_int_equal(playhead_time(&playhead, 40 * MILLISECOND), -MARGIN);
}

TEST(a_steady_link_costs_only_the_margin)
{
    Playhead playhead = on_a_steady_link();
    assert_int_equal(delay_after(&playhead, SECOND), MARGIN);
    assert_int_equal(playhead_cushion(&playhead), MARGIN);
}

TEST(two_stragglers_are_not_waited_for_but_a_third_is)
{
    Playhead playhead = on_a_steady_link();
    arrive(&playhead, 1, 70 * MILLISECOND);
    arrive(&playhead, 1, 90 * MILLISECOND);
    assert_int_equal(delay_after(&playhead, SECOND), MARGIN);
    arrive(&playhead, 1, 80 * MILLISECOND);
    assert_int_equal(delay_after(&playhead, SECOND), 70 * MILLISECOND + MARGIN);
    assert_int_equal(playhead_cushion(&playhead), 70 * MILLISECOND + MARGIN);
}

TEST(delay_is_gained_by_playing_a_tenth_slow)
{
    Playhead playhead = on_a_steady_link();
    arrive(&playhead, 3, 200 * MILLISECOND);
    assert_int_equal(delay_after(&playhead, 0), MARGIN);
    assert_int_equal(delay_after(&playhead, SECOND), 100 * MILLISECOND + MARGIN);
}

TEST(delay_is_shed_more_gently_once_the_link_has_calmed)
{
    Playhead playhead = {0};
    arrive(&playhead, PLAYHEAD_SAMPLES, 100 * MILLISECOND);
    arrive(&playhead, PLAYHEAD_SAMPLES / 2, 0);
    assert_int_equal(delay_after(&playhead, SECOND), 100 * MILLISECOND + MARGIN);
    arrive(&playhead, PLAYHEAD_SAMPLES / 2, 0);
    assert_int_equal(delay_after(&playhead, SECOND), 60 * MILLISECOND + MARGIN);
    assert_int_equal(delay_after(&playhead, 10 * SECOND), MARGIN);
}

TEST(a_change_of_over_a_quarter_second_is_made_at_once_either_way)
{
    Playhead playhead = on_a_steady_link();
    arrive(&playhead, 3, 300 * MILLISECOND);
    assert_int_equal(delay_after(&playhead, 0), 300 * MILLISECOND + MARGIN);
    arrive(&playhead, PLAYHEAD_SAMPLES, 0);
    assert_int_equal(delay_after(&playhead, 0), MARGIN);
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
