#include "protocol/transport/address.h"
#include "tests/protocol/transport_pair.h"
#include "tests/support/test.h"

static void begin_connected(Pair *pair, uint64_t seed, LinkConditions conditions)
{
    pair_begin(pair, seed, conditions);
    pair_run(pair, 3 * SECOND);
    assert_int_equal(pair->client.connects, 1);
}

static void chatter(Pair *pair, int count)
{
    for (int i = 0; i < count; i++) {
        for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
            party_send(&pair->client, 0, channel, 40);
        }
        pair_run(pair, 5 * PAIR_STEP);
    }
}

TEST(a_message_takes_half_the_round_trip_and_two_more_bytes)
{
    Pair pair;
    begin_connected(&pair, 1, (LinkConditions){.round_trip_ms = 100});
    pair_run(&pair, 100 * MILLISECOND);
    uint64_t before = transport_stats(pair.client.transport).bytes_out;

    party_send(&pair.client, 0, CHANNEL_STATE, 40);

    assert_int_equal(transport_stats(pair.client.transport).bytes_out - before, 42);
    pair_run(&pair, 40 * MILLISECOND);
    assert_int_equal(pair.server.messages[CHANNEL_STATE], 0);
    pair_run(&pair, 10 * MILLISECOND);
    assert_int_equal(pair.server.messages[CHANNEL_STATE], 1);
    pair_finish(&pair);
}

TEST(bad_conditions_loses_state_but_no_reliable_message)
{
    Pair pair;
    begin_connected(&pair, 2, (LinkConditions){300, 40, 20, .duplicate_percent = 0});

    chatter(&pair, 2000);
    pair_run(&pair, 5 * SECOND);

    assert_int_equal(pair.server.messages[CHANNEL_CONTROL], 2000);
    assert_int_equal(pair.server.messages[CHANNEL_EVENTS], 2000);
    assert_in_range(pair.server.messages[CHANNEL_STATE], 1520, 1680);
    assert_int_equal(pair.server.out_of_order + pair.server.closes + pair.client.closes, 0);
    pair_finish(&pair);
}

TEST(a_stream_keeps_its_order_and_drops_state_only_while_it_is_backed_up)
{
    Pair pair;
    begin_connected(&pair, 2, (LinkConditions){20, 40, .route = ROUTE_STREAM});
    pair.conditions.loss_percent = 1;
    chatter(&pair, 200);
    pair_run(&pair, SECOND);
    assert_int_equal(pair.server.messages[CHANNEL_STATE], 200);

    pair.conditions.loss_percent = 100;
    chatter(&pair, 100);
    pair.conditions.loss_percent = 0;
    pair_run(&pair, SECOND);
    assert_in_range(pair.server.messages[CHANNEL_STATE], 201, 220);
    assert_int_equal(pair.server.messages[CHANNEL_EVENTS], 300);
    assert_int_equal(pair.server.out_of_order, 0);
    pair_finish(&pair);
}

static uint64_t bytes_heard(uint64_t seed)
{
    Pair pair;
    begin_connected(&pair, seed, (LinkConditions){100, 40, 20, .duplicate_percent = 10});
    chatter(&pair, 300);
    uint64_t bytes = transport_stats(pair.server.transport).bytes_in;
    pair_finish(&pair);
    return bytes;
}

TEST(the_seed_decides_everything)
{
    assert_int_equal(bytes_heard(3), bytes_heard(3));
    assert_int_not_equal(bytes_heard(3), bytes_heard(4));
}

TEST(a_short_outage_is_survived_and_a_long_one_times_out)
{
    Pair pair;
    begin_connected(&pair, 5, (LinkConditions){.round_trip_ms = 50});

    pair.conditions.loss_percent = 100;
    party_send(&pair.client, 0, CHANNEL_CONTROL, 4);
    pair_run(&pair, 8 * SECOND);
    pair.conditions.loss_percent = 0;
    pair_run(&pair, SECOND);
    assert_int_equal(pair.server.messages[CHANNEL_CONTROL], 1);
    assert_int_equal(pair.server.closes + pair.client.closes, 0);

    pair.conditions.loss_percent = 100;
    pair_run(&pair, SILENCE_PATIENCE + SECOND);
    assert_int_equal(pair.server.closes + pair.client.closes, 2);
    assert_int_equal(pair.client.reason, CLOSE_TIMEOUT);
    assert_true(transport_is_idle(pair.server.transport));
    pair_finish(&pair);
}

TEST(a_close_follows_what_was_sent_and_carries_its_reason)
{
    Pair pair;
    begin_connected(&pair, 6, (LinkConditions){100, 40, 30, .duplicate_percent = 0});

    for (int i = 0; i < 20; i++) {
        party_send(&pair.server, 0, CHANNEL_EVENTS, 4);
    }
    transport_close(pair.server.transport, 0, CLOSE_GOODBYE);
    pair_run(&pair, 3 * SECOND);

    assert_int_equal(pair.client.messages[CHANNEL_EVENTS], 20);
    assert_int_equal(pair.client.reason, CLOSE_GOODBYE);
    assert_int_equal(pair.server.closes, 0);
    pair_finish(&pair);
}

TEST(a_call_that_cannot_succeed_says_why)
{
    Pair pair;
    pair_begin(&pair, 7, (LinkConditions){.loss_percent = 100});
    pair_run(&pair, CONNECT_PATIENCE + SECOND);
    assert_int_equal(pair.client.reason, CLOSE_SILENT);
    pair_finish(&pair);

    begin_connected(&pair, 7, (LinkConditions){0});
    Transport *first = pair.client.transport;
    pair.client = (Party){.transport = sim_net_connect(pair.net, LOOPBACK_IPV4, &pair.conditions)};
    pair_run(&pair, SECOND);
    assert_int_equal(pair.client.reason, CLOSE_FULL);
    transport_free(first);
    pair_finish(&pair);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_message_takes_half_the_round_trip_and_two_more_bytes),
        cmocka_unit_test(bad_conditions_loses_state_but_no_reliable_message),
        cmocka_unit_test(a_stream_keeps_its_order_and_drops_state_only_while_it_is_backed_up),
        cmocka_unit_test(the_seed_decides_everything),
        cmocka_unit_test(a_short_outage_is_survived_and_a_long_one_times_out),
        cmocka_unit_test(a_close_follows_what_was_sent_and_carries_its_reason),
        cmocka_unit_test(a_call_that_cannot_succeed_says_why),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
