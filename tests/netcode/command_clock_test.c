// The command clock: a command a tick, nudged so that each reaches the server just in time.
#include "client/net/command_clock.h"
#include "common/view/view.h"
#include "tests/support/test.h"

#define TICK ticks_to_micros(1)

// Runs the clock from zero, with a report of `slack` for each command. Returns how many fell due.
static int commands_in_ten_seconds(Micros frame_time, int slack)
{
    CommandClock command_clock = {0};
    int count = 0;
    for (Micros now = frame_time; now <= 10 * SECOND; now += frame_time) {
        command_clock_update(&command_clock, now);
        for (; command_clock_due(&command_clock, now) > 0; count++) {
            command_clock_take(&command_clock);
            command_clock_adjust(&command_clock, slack, 1);
        }
    }
    return count - 1; // The one at zero opens the period.
}

static Micros shift_for(int slack, int ticks)
{
    CommandClock command_clock = {0};
    command_clock_adjust(&command_clock, slack, ticks);
    return command_clock.next_at;
}

TEST(commands_fall_due_at_the_tick_rate_at_any_frame_rate)
{
    static const int FRAME_RATES[] = {5, 25, 50, 125, 1000};
    for (int i = 0; i < COUNT_OF(FRAME_RATES); i++) {
        assert_int_equal(commands_in_ten_seconds(SECOND / FRAME_RATES[i], 0), 10 * TICK_RATE);
    }
}

TEST(a_held_clock_owes_only_the_present_command)
{
    CommandClock command_clock = {0};
    command_clock_hold(&command_clock, 9 * SECOND);
    assert_int_equal(command_clock_due(&command_clock, 9 * SECOND), 1);
    command_clock_take(&command_clock);
    assert_int_equal(command_clock_due(&command_clock, 9 * SECOND + TICK - 1), 0);
    assert_int_equal(command_clock_due(&command_clock, 9 * SECOND + TICK), 1);
}

TEST(a_long_stall_is_made_up_by_a_quarter_second_at_most)
{
    CommandClock command_clock = {0};
    command_clock_update(&command_clock, 5 * SECOND);
    assert_int_equal(command_clock_due(&command_clock, 5 * SECOND), TICK_RATE / 4 + 1);
}

TEST(late_commands_hurry_the_clock_four_times_as_much_as_early_ones_slow_it)
{
    assert_true(shift_for(1, 1) > 0);
    assert_int_equal(shift_for(-1, 1), -4 * shift_for(1, 1));
}

TEST(a_report_counts_for_as_many_ticks_as_it_covers)
{
    assert_int_equal(shift_for(-1, 3), 3 * shift_for(-1, 1));
}

TEST(no_report_puts_the_clock_off_by_more_than_about_six_percent)
{
    assert_in_range(commands_in_ten_seconds(MILLISECOND, -1000), 630, 640);
    assert_in_range(commands_in_ten_seconds(MILLISECOND, 1000), 560, 570);
}

TEST(the_share_of_a_tick_runs_from_nothing_to_the_whole_and_no_further)
{
    CommandClock command_clock = {0};
    command_clock_take(&command_clock);
    assert_int_equal(command_clock_share(&command_clock, -TICK), 0);
    assert_int_equal(command_clock_share(&command_clock, 0), 0);
    assert_int_equal(command_clock_share(&command_clock, TICK / 4), BLEND_WHOLE / 4);
    assert_int_equal(command_clock_share(&command_clock, TICK), BLEND_WHOLE);
    assert_int_equal(command_clock_share(&command_clock, 3 * TICK), BLEND_WHOLE);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_fall_due_at_the_tick_rate_at_any_frame_rate),
        cmocka_unit_test(a_held_clock_owes_only_the_present_command),
        cmocka_unit_test(a_long_stall_is_made_up_by_a_quarter_second_at_most),
        cmocka_unit_test(late_commands_hurry_the_clock_four_times_as_much_as_early_ones_slow_it),
        cmocka_unit_test(a_report_counts_for_as_many_ticks_as_it_covers),
        cmocka_unit_test(no_report_puts_the_clock_off_by_more_than_about_six_percent),
        cmocka_unit_test(the_share_of_a_tick_runs_from_nothing_to_the_whole_and_no_further),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
