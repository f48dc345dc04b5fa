// Commands are applied once and in order, and nothing that a client sends makes it faster.
#include "common/base/rng.h"
#include "server/room/input_queue.h"
#include "tests/support/test.h"

// Each command's aim is its number, so that the test can tell them apart.
static void receive(InputQueue *queue, int first, int count, int tick)
{
    CommandBatch batch = {.first = first % (1 << BATCH_COUNTER_BITS), .count = count};
    for (int i = 0; i < count; i++) {
        batch.commands[i].command = (Command){.aim = first + i, .buttons = BUTTON_ATTACK};
    }
    input_receive(queue, &batch, tick);
}

TEST(through_loss_repeats_and_reordering_each_command_is_applied_once_in_order)
{
    InputQueue queue = {0};
    Rng rng = {1};
    int expected = 1;
    for (int tick = 1; tick <= 40000; tick++) {
        for (int copies = rng_below(&rng, 3); copies > 0; copies--) {
            int newest = max_int(tick - rng_below(&rng, 4), 1);
            int first = max_int(min_int(expected, newest) - rng_below(&rng, 10), 1);
            receive(&queue, first, newest - first + 1, tick);
        }
        TimedCommand due[COMMANDS_A_TICK_MAX];
        for (int i = 0, count = input_take(&queue, tick, due); i < count; i++) {
            assert_int_equal(due[i].command.aim, expected++);
        }
    }
    assert_in_range(expected, 39990, 40001);
    assert_int_equal(queue.skipped, 0);
}

static int commands_applied(InputQueue *queue, int ticks, int sent_a_tick)
{
    int applied = 0;
    for (int tick = 0; tick < ticks; tick++) {
        TimedCommand due[COMMANDS_A_TICK_MAX];
        receive(queue, queue->received + 1, sent_a_tick, tick);
        for (int i = 0, count = input_take(queue, tick, due); i < count; i++) {
            applied += due[i].command.buttons != 0;
        }
    }
    return applied;
}

TEST(extra_commands_gain_nothing)
{
    InputQueue queue = {0};
    assert_int_equal(commands_applied(&queue, 600, BATCH_COMMANDS_MAX), 600);
}

TEST(holding_back_saves_up_a_quarter_second_at_most)
{
    InputQueue queue = {0};
    assert_int_equal(commands_applied(&queue, 1, 1), 1);
    assert_int_equal(commands_applied(&queue, 600, 0), 0);
    assert_int_equal(commands_applied(&queue, 60, 10), 60 + TICK_RATE / 4);
}

TEST(a_late_player_waits_and_then_time_goes_on_without_them)
{
    InputQueue queue = {0};
    TimedCommand due[COMMANDS_A_TICK_MAX];
    receive(&queue, 1, 1, 0);
    assert_int_equal(input_take(&queue, 0, due), 1);
    for (int tick = 0; tick < CREDIT_MAX; tick++) {
        assert_int_equal(input_take(&queue, tick, due), 0);
    }
    assert_int_equal(input_report_slack(&queue), -CREDIT_MAX);
    assert_int_equal(input_take(&queue, 0, due), 1);
    assert_int_equal(due[0].command.buttons, 0);
}

TEST(after_an_outage_only_the_newest_commands_are_played)
{
    InputQueue queue = {0};
    commands_applied(&queue, 1, 1);
    commands_applied(&queue, 100, 0);

    receive(&queue, 2, BATCH_COMMANDS_MAX, 0);

    int expected = 2 + queue.skipped;
    assert_in_range(queue.received - queue.applied, CREDIT_MAX, 2 * CREDIT_MAX);
    while (queue.applied < queue.received) {
        TimedCommand due[COMMANDS_A_TICK_MAX];
        for (int i = 0, count = input_take(&queue, 0, due); i < count; i++) {
            assert_int_equal(due[i].command.aim, expected++);
        }
    }
    assert_int_equal(expected, 2 + BATCH_COMMANDS_MAX);
}

TEST(a_pause_earns_no_credit)
{
    InputQueue queue = {0};
    commands_applied(&queue, 1, 1);
    commands_applied(&queue, 10, 0);
    input_pause(&queue);
    assert_int_equal(commands_applied(&queue, 100, 0), 0);
    assert_int_equal(commands_applied(&queue, 20, 2), 20);
}

TEST(a_batch_that_skips_a_command_is_not_taken)
{
    InputQueue queue = {0};
    receive(&queue, 2, 5, 0);
    assert_int_equal(queue.received, 0);
}

TEST(a_silent_player_keeps_facing_the_same_way)
{
    InputQueue queue = {0};
    TimedCommand due[COMMANDS_A_TICK_MAX];
    commands_applied(&queue, 7, 1);
    commands_applied(&queue, CREDIT_MAX, 0);
    assert_int_equal(input_take(&queue, 0, due), 1);
    assert_int_equal(due[0].command.aim, 7);
}

TEST(slack_is_the_worst_since_the_last_report)
{
    InputQueue queue = {0};
    commands_applied(&queue, 1, 1);
    commands_applied(&queue, 3, 0);
    commands_applied(&queue, 1, 6);
    assert_int_equal(input_report_slack(&queue), -3);
    commands_applied(&queue, 1, 1);
    assert_int_equal(input_report_slack(&queue), 2);
    assert_int_equal(input_report_slack(&queue), 0);
}

TEST(the_tick_seen_is_restored_from_its_low_bits_however_long_the_round)
{
    enum { PERIOD = 1 << BATCH_COUNTER_BITS, NOW = 3 * PERIOD + 2 };
    InputQueue queue = {0};
    TimedCommand due[COMMANDS_A_TICK_MAX];
    CommandBatch batch = {.first = 1, .count = 1, .commands = {{.seen_tick = (NOW - 9) % PERIOD}}};
    input_receive(&queue, &batch, NOW);
    assert_int_equal(input_take(&queue, NOW, due), 1);
    assert_int_equal(due[0].seen_tick, NOW - 9);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(through_loss_repeats_and_reordering_each_command_is_applied_once_in_order),
        cmocka_unit_test(extra_commands_gain_nothing),
        cmocka_unit_test(holding_back_saves_up_a_quarter_second_at_most),
        cmocka_unit_test(a_late_player_waits_and_then_time_goes_on_without_them),
        cmocka_unit_test(after_an_outage_only_the_newest_commands_are_played),
        cmocka_unit_test(a_pause_earns_no_credit),
        cmocka_unit_test(a_batch_that_skips_a_command_is_not_taken),
        cmocka_unit_test(a_silent_player_keeps_facing_the_same_way),
        cmocka_unit_test(slack_is_the_worst_since_the_last_report),
        cmocka_unit_test(the_tick_seen_is_restored_from_its_low_bits_however_long_the_round),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
