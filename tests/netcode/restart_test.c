// A restart as players live it: the warning, the wait, and their rooms as they left them.
#include "server/handlers/restart.h"

#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"

static const RoomInfo *room_on_return(TestClient *test_client)
{
    assert_true(testbed_await_client(test_client, CLIENT_IN_ROOM));
    testbed_run(test_client->testbed, 300 * MILLISECOND);
    return client_room(test_client->client);
}

static void a_private_room_comes_back_whole_and_stays_its_owners(void **state)
{
    Testbed *testbed = *state;
    JoinRequest join = {
        JOIN_NAMED,          "den",     "moth",       .mode = MODE_VERSUS,
        .level = "cloister", .size = 6, .fill_to = 4, .difficulty = DIFFICULTY_HARD};
    TestClient *owner = enter(testbed, "Ada", join);
    TestClient *friend = enter(testbed, "Bo", join);
    join.is_spectator = true;
    TestClient *watcher = enter(testbed, "Cy", join);
    ask(friend, REQUEST_COLOUR, 9);
    ask(owner, REQUEST_START, 0);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));

    testbed_restart_server(testbed, 5 * SECOND);
    assert_int_equal(client_state(owner->client), CLIENT_RECONNECTING);
    assert_true(client_problem(owner->client)->is_restart);
    assert_string_equal(client_problem(owner->client)->error.text, "Back soon.");
    owner->conditions.loss_percent = 100;
    room_on_return(friend);
    owner->conditions.loss_percent = 0;
    room_on_return(watcher);

    const RoomInfo *room = room_on_return(owner);
    assert_false(client_problem(owner->client)->is_restart);
    assert_true(has_heard(owner, "The server has restarted."));
    assert_string_equal(room->summary.name, "den");
    assert_true(room->summary.is_private && room->summary.has_password);
    assert_int_equal(room->summary.state, ROOM_LOBBY);
    assert_int_equal(room->summary.size, 6);
    assert_int_equal(room->summary.bots, 2);
    assert_int_equal(room->settings[SETTING_DIFFICULTY].value, DIFFICULTY_HARD);
    assert_int_equal(room->owner, room->you);
    assert_int_equal(member_of(friend, owner)->colour, 9);
    assert_true(member_of(watcher, owner)->is_spectator);
    ask(owner, REQUEST_START, 0);
    assert_true(testbed_await_room(friend, ROOM_RUNNING));
    assert_string_equal(client_level(friend->client)->info.name, "cloister");
}

static void public_and_standing_rooms_keep_their_company_over_a_bad_link(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    settings.rooms[settings.room_count++] = (RoomSettings){"Arena", .mode = MODE_VERSUS};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    TestClient *people[] = {enter_public(testbed, "Ada", MODE_TILT),
                            enter_public(testbed, "Bo", MODE_TILT),
                            enter_public(testbed, "Cy", MODE_VERSUS)};
    for (int i = 0; i < COUNT_OF(people); i++) {
        people[i]->conditions = (LinkConditions){.round_trip_ms = 200, .loss_percent = 15};
    }
    testbed_restart_server(testbed, 100 * SECOND);
    for (int i = 0; i < COUNT_OF(people); i++) {
        assert_true(testbed_await_client(people[i], CLIENT_IN_ROOM));
    }
    assert_ptr_equal(test_client_room(people[0]), test_client_room(people[1]));
    assert_true(test_client_room(people[2])->is_standing);
    assert_true(testbed_await_room(people[0], ROOM_RUNNING));
    assert_int_equal(client_room(people[0]->client)->summary.mode, MODE_TILT);
}

static void a_client_waits_three_minutes_and_then_says_so(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    Checkpoint checkpoint = server_suspend(testbed->server, "Back soon.");
    checkpoint_free(&checkpoint);
    testbed_run(testbed, (RESTART_WAIT_SECONDS - 1) * SECOND);
    assert_int_equal(client_state(owner->client), CLIENT_RECONNECTING);
    assert_true(testbed_await_client(owner, CLIENT_CLOSED));
    expect_problem(owner, CLIENT_CLOSED, "has not come back");
}

static void a_room_that_the_new_settings_forbid_is_not_made_again(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    testbed->server->settings.allows_private_rooms = false;
    testbed_restart_server(testbed, SECOND);
    assert_true(testbed_await_client(owner, CLIENT_CLOSED));
    expect_problem(owner, CLIENT_CLOSED, "no longer held");
    assert_int_equal(server_status(testbed->server).rooms, 0);
}

static void a_room_that_a_reload_removed_takes_no_name_and_no_newcomers(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    settings.rooms[settings.room_count++] = (RoomSettings){"den", .mode = MODE_VERSUS};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    TestClient *lingerer = enter_public(testbed, "Ada", MODE_VERSUS);
    settings.room_count = 0;
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    TestClient *owner = enter_private(testbed, "Bo", MODE_COOP);

    testbed_restart_server(testbed, SECOND);

    assert_int_equal(room_on_return(owner)->summary.mode, MODE_COOP);
    assert_int_equal(room_on_return(lingerer)->summary.mode, MODE_VERSUS);
    assert_ptr_not_equal(test_client_room(enter_public(testbed, "Cy", MODE_VERSUS)),
                         test_client_room(lingerer));
}

static void everyone_is_warned_newcomers_too_and_again_as_the_time_nears(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    server_plan_restart(testbed->server, testbed->now + 30 * SECOND, "New levels!");
    testbed_run(testbed, 5 * SECOND);
    assert_true(has_heard(owner, "restarts in 30 seconds, and you will be back in your room. New"));
    assert_true(has_heard(enter_private(testbed, "Bo", MODE_COOP), "restarts in 25 seconds"));
    testbed_run(testbed, 20 * SECOND);
    assert_true(has_heard(owner, "restarts in 10 seconds"));
    assert_false(server_may_stop(testbed->server));
    testbed_run(testbed, 5 * SECOND);
    assert_true(server_may_stop(testbed->server));
}

static void a_drain_before_a_restart_keeps_people_until_the_last_game_ends(void **state)
{
    Testbed *testbed = *state;
    TestClient *playing = enter_public(testbed, "Ada", MODE_COOP);
    TestClient *waiting = enter_private(testbed, "Bo", MODE_COOP);
    assert_true(testbed_await_room(playing, ROOM_RUNNING));
    testbed->server->settings.restarts_after_drain = true;
    server_drain(testbed->server);
    ask(waiting, REQUEST_START, 0);
    assert_true(has_heard(waiting, "No new game"));
    assert_false(server_may_stop(testbed->server));

    world_end(test_client_world(playing), OUTCOME_ALL_DOWN, TEAM_NONE);
    assert_true(testbed_await_room(playing, ROOM_LOBBY));
    testbed_run(testbed, 30 * SECOND);
    assert_true(server_may_stop(testbed->server));
    assert_int_equal(room_state_of(playing), ROOM_LOBBY);
    assert_int_equal(client_state(waiting->client), CLIENT_IN_ROOM);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(a_private_room_comes_back_whole_and_stays_its_owners),
        TESTBED_TEST(public_and_standing_rooms_keep_their_company_over_a_bad_link),
        TESTBED_TEST(a_client_waits_three_minutes_and_then_says_so),
        TESTBED_TEST(a_room_that_the_new_settings_forbid_is_not_made_again),
        TESTBED_TEST(a_room_that_a_reload_removed_takes_no_name_and_no_newcomers),
        TESTBED_TEST(everyone_is_warned_newcomers_too_and_again_as_the_time_nears),
        TESTBED_TEST(a_drain_before_a_restart_keeps_people_until_the_last_game_ends),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
