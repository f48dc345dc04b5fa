// How the game feels, from a clean link to a dreadful one.
#include <stdlib.h>

#include "tests/support/feel.h"
#include "tests/support/sketch.h"
#include "tests/support/test.h"

static const LinkConditions CLEAN = {.round_trip_ms = 10};
static const LinkConditions BAD = {150, 40, 5, .duplicate_percent = 2};
static const LinkConditions DREADFUL = {300, 40, 20, .duplicate_percent = 2};

static Roaming roam(LinkConditions conditions, int rooms, int seconds)
{
    Roaming result =
        feel_roaming(&(FeelTrial){1, .conditions = conditions, .rooms = rooms, .seconds = seconds});
    print_message("%d ms: %llu of %llu commands applied, %d corrections in %llu snapshots, others "
                  "%d ms late\n",
                  conditions.round_trip_ms, (unsigned long long)result.commands_applied,
                  (unsigned long long)result.commands_given, result.corrections,
                  (unsigned long long)result.snapshots, result.interpolation_ms);
    assert_true(result.commands_given > (uint64_t)(rooms * (seconds - 10) * TICK_RATE));
    return result;
}

TEST(a_clean_link_needs_no_corrections)
{
    Roaming result = roam(CLEAN, 2, 60);
    assert_int_equal(result.corrections, 0);
    assert_int_equal(result.diverged, 0);
    assert_int_equal(result.commands_applied, result.commands_given);
    assert_in_range(result.interpolation_ms, 33, 55);
}

TEST(a_bad_link_applies_each_command_once_with_no_visible_correction)
{
    Roaming result = roam(BAD, 4, 120);
    assert_true(result.commands_applied * 1000 >= result.commands_given * 999);
    assert_int_equal(result.diverged, 0);
    assert_true((uint64_t)result.corrections_over_a_tenth * 100 < result.snapshots);
    assert_in_range(result.interpolation_ms, 60, 160);
}

TEST(ten_minutes_on_a_dreadful_link_drop_nobody_and_nobody_diverges)
{
    Roaming result = roam(DREADFUL, 4, 600);
    assert_int_equal(result.reconnections, 0);
    assert_int_equal(result.diverged, 0);
}

static int percent_confirmed(bool forgoes_rewind)
{
    Swings swings = feel_swings(&(FeelTrial){1, .conditions = BAD, .rooms = 8, .seconds = 240,
                                             .forgoes_rewind = forgoes_rewind});
    print_message("%s rewind: %d of %d swings that hit on screen hit on the server\n",
                  forgoes_rewind ? "without" : "with", swings.confirmed, swings.hits_on_screen);
    assert_true(swings.hits_on_screen >= 200);
    return swings.confirmed * 100 / swings.hits_on_screen;
}

TEST(on_a_bad_link_a_swing_that_hits_on_screen_hits_on_the_server)
{
    assert_in_range(percent_confirmed(false), 95, 100);
    assert_in_range(percent_confirmed(true), 0, 85);
}

static TestClient *start_running_game(Testbed *testbed, LinkConditions conditions,
                                      TestClient **friend)
{
    JoinRequest join = {.kind = JOIN_NAMED, .room = "run"};
    TestClient *test_client = testbed_join(testbed, "Ada", conditions, &join);
    assert_true(testbed_await_room(test_client, ROOM_LOBBY));
    *friend = testbed_join(testbed, "Bo", conditions, &join);
    assert_true(testbed_play_level(test_client,
                                   sketch_level("P.......................................L\n"
                                                "P.......................................L\n")));
    testbed_run(testbed, 3 * SECOND);
    return test_client;
}

static int drawn_x(const TestClient *watcher, const TestClient *of)
{
    return view_find(watcher->view, test_client_number(of))->at.x;
}

TEST(own_input_is_drawn_on_the_next_frame_at_any_refresh_rate)
{
    static const int RATES[] = {30, 60, 144, 240};
    for (int i = 0; i < COUNT_OF(RATES); i++) {
        Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 2});
        TestClient *friend;
        TestClient *test_client = start_running_game(testbed, BAD, &friend);
        test_client->frame_time = SECOND / RATES[i];
        testbed_run(testbed, SECOND);
        int before = drawn_x(test_client, test_client);

        test_client->command.move.x = MOVE_MAX;
        testbed_run(testbed, test_client->frame_time);

        assert_true(drawn_x(test_client, test_client) > before);
        testbed_free(testbed);
    }
}

// The largest difference between one frame's movement and the even pace, in world units.
static int worst_stutter(TestClient *watcher, const TestClient *of)
{
    enum { FRAMES = 400 };
    int places[FRAMES + 1];
    for (int frame = 0; frame <= FRAMES; frame++) {
        testbed_run(watcher->testbed, watcher->frame_time);
        places[frame] = drawn_x(watcher, of);
    }
    int pace = (places[FRAMES] - places[0]) / FRAMES;
    int worst = 0;
    assert_true(pace > 5);
    for (int frame = 0; frame < FRAMES; frame++) {
        worst = max_int(worst, abs(places[frame + 1] - places[frame] - pace));
    }
    return worst;
}

TEST(a_runner_moves_evenly_on_both_screens_at_144_frames_a_second)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 3});
    TestClient *friend;
    TestClient *runner =
        start_running_game(testbed, (LinkConditions){60, 15, 0, .duplicate_percent = 0}, &friend);
    runner->frame_time = friend->frame_time = SECOND / 144;
    runner->command.move.x = MOVE_MAX;
    testbed_run(testbed, SECOND);

    // Eight units are a little over one pixel of a 1280 x 720 window.
    assert_in_range(worst_stutter(runner, runner), 0, 3);
    assert_in_range(worst_stutter(friend, runner), 0, 8);
    testbed_free(testbed);
}

static void count_dashes(TestClient *test_client, const View *view)
{
    for (int i = 0; i < view->event_count; i++) {
        *(int *)test_client->context += view->events[i].type == EVENT_DASH;
    }
}

TEST(a_predicted_effect_plays_at_once_and_only_once)
{
    Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 4});
    TestClient *friend;
    TestClient *dasher = start_running_game(testbed, BAD, &friend);
    int own = 0;
    int seen = 0;
    dasher->watch = friend->watch = count_dashes;
    dasher->context = &own;
    friend->context = &seen;

    dasher->command = (Command){.move = {MOVE_MAX, 0}, .buttons = BUTTON_DASH};
    testbed_run(testbed, 2 * dasher->frame_time);
    assert_int_equal(own, 1);
    assert_int_equal(seen, 0);
    dasher->command.buttons = 0;
    testbed_run(testbed, 2 * SECOND);

    assert_int_equal(own, 1);
    assert_int_equal(seen, 1);
    testbed_free(testbed);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_clean_link_needs_no_corrections),
        cmocka_unit_test(a_bad_link_applies_each_command_once_with_no_visible_correction),
        cmocka_unit_test(ten_minutes_on_a_dreadful_link_drop_nobody_and_nobody_diverges),
        cmocka_unit_test(on_a_bad_link_a_swing_that_hits_on_screen_hits_on_the_server),
        cmocka_unit_test(own_input_is_drawn_on_the_next_frame_at_any_refresh_rate),
        cmocka_unit_test(a_runner_moves_evenly_on_both_screens_at_144_frames_a_second),
        cmocka_unit_test(a_predicted_effect_plays_at_once_and_only_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
