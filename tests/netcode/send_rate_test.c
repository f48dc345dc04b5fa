// What a player is sent over a long link, a slow one, and one that begins to lose.
#include "tests/netcode/fixture.h"
#include "tests/support/crowd.h"

static const LinkConditions FAR_OFF = {.round_trip_ms = 100};

static Reception receive_for(Testbed *testbed, int players, int seconds)
{
    Reception got = crowd_run(testbed, players, seconds);
    print_message("%.0f bytes and %.1f snapshots a second, %.1f%% lost, %.0f ms old\n", got.bytes,
                  got.snapshots, got.loss_percent, got.age_ms);
    return got;
}

static void a_clean_long_link_costs_little_more_than_a_short_one(void **state)
{
    Crowd crowd;
    assert_true(crowd_gather(&crowd, *state, 16, FAR_OFF));
    Reception got = receive_for(*state, 16, 15);
    assert_true(got.bytes < 2400);
    assert_true(got.snapshots > 29.8);
}

static void a_slow_link_is_sent_less_until_it_recovers(void **state)
{
    Testbed *testbed = *state;
    Crowd crowd;
    assert_true(crowd_gather(&crowd, testbed, 16, (LinkConditions){.round_trip_ms = 10}));
    testbed->test_clients[0].conditions.kbit_per_second = 22;
    crowd_run(testbed, 1, 3);
    Reception slow = receive_for(testbed, 1, 15);
    assert_true(slow.loss_percent < 2);
    assert_true(slow.age_ms < 200);
    assert_true(slow.snapshots > 10 && slow.snapshots < 27);

    testbed->test_clients[0].conditions.kbit_per_second = 0;
    crowd_run(testbed, 1, 7);
    assert_true(receive_for(testbed, 1, 2).snapshots >= 29.5);
}

static void neither_jitter_nor_loss_is_taken_for_a_queue(void **state)
{
    Crowd crowd;
    assert_true(
        crowd_gather(&crowd, *state, 4, (LinkConditions){300, 40, 20, .duplicate_percent = 2}));
    Reception got = receive_for(*state, 4, 30);
    assert_true(got.snapshots / (1 - got.loss_percent / 100) > 29.5);
}

static void a_path_that_grows_longer_gets_the_full_rate_again(void **state)
{
    Testbed *testbed = *state;
    Crowd crowd;
    assert_true(crowd_gather(&crowd, testbed, 2, (LinkConditions){.round_trip_ms = 20}));
    crowd_run(testbed, 1, 2);
    testbed->test_clients[0].conditions.round_trip_ms = 250;
    crowd_run(testbed, 1, 10);
    assert_true(receive_for(testbed, 1, 2).snapshots >= 29.5);
}

static void one_loss_on_a_clean_link_never_costs_two_snapshots_running(void **state)
{
    Testbed *testbed = *state;
    Crowd crowd;
    assert_true(crowd_gather(&crowd, testbed, 2, FAR_OFF));
    TestClient *ada = &testbed->test_clients[0];
    testbed_run(testbed, SECOND);
    ada->conditions.loss_percent = 100;
    testbed_run(testbed, ticks_to_micros(2));
    ada->conditions.loss_percent = 0;

    ClientStats last = client_stats(ada->client);
    for (int ms = 0; ms < 1000; ms++) {
        testbed_run(testbed, MILLISECOND);
        ClientStats now = client_stats(ada->client);
        assert_in_range(now.snapshots_lost - last.snapshots_lost, 0, 1);
        last = now;
    }
    assert_in_range(last.snapshots_lost, 2, 4); // Its own chain, for a round trip.
    assert_false(test_client_room(ada)->seats[test_client_number(ada)]->round.is_link_clean);
}

static void count_hits(TestClient *test_client, const View *view)
{
    crowd_watch(test_client, view);
    int *hits = test_client->testbed->context;
    for (int i = 0; i < view->event_count; i++) {
        hits[test_client - test_client->testbed->test_clients] += view->events[i].type == EVENT_HIT;
    }
}

static void the_events_of_skipped_snapshots_still_arrive(void **state)
{
    Testbed *testbed = *state;
    Crowd crowd;
    assert_true(crowd_gather(&crowd, testbed, 16, (LinkConditions){0}));
    testbed->test_clients[0].conditions.kbit_per_second = 20;
    crowd_run(testbed, 1, 3);
    int hits[2] = {0};
    testbed->context = hits;
    testbed->test_clients[0].watch = testbed->test_clients[1].watch = count_hits;
    assert_true(receive_for(testbed, 1, 20).snapshots < 20);
    assert_true(hits[1] >= 20);
    assert_in_range(hits[0], hits[1] - 2, hits[1] + 2);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_clean_long_link_costs_little_more_than_a_short_one),
        TESTBED_TEST(a_slow_link_is_sent_less_until_it_recovers),
        TESTBED_TEST(neither_jitter_nor_loss_is_taken_for_a_queue),
        TESTBED_TEST(a_path_that_grows_longer_gets_the_full_rate_again),
        TESTBED_TEST(one_loss_on_a_clean_link_never_costs_two_snapshots_running),
        TESTBED_TEST(the_events_of_skipped_snapshots_still_arrive),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
