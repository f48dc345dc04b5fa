// Every transition of a room, each brought about by its real cause.
#include "common/game/world/state.h"
#include "server/room/cycle.h"
#include "tests/netcode/fixture.h"

static void do_nothing(TestClient *owner)
{
    (void)owner;
}

static void press_start(TestClient *owner)
{
    client_request(owner->client, REQUEST_START, 0);
}

static void press_pause(TestClient *owner)
{
    client_request(owner->client, REQUEST_PAUSE, 0);
}

static void press_resume(TestClient *owner)
{
    client_request(owner->client, REQUEST_RESUME, 0);
}

static void press_start_over(TestClient *owner)
{
    client_request(owner->client, REQUEST_START_OVER, 0);
}

static void walk_to_the_lantern(TestClient *owner)
{
    owner->command.move.x = MOVE_MAX;
}

static void run_down_the_clock(TestClient *owner)
{
    world_set_clock(test_client_world(owner), 1);
}

static void lose_the_last_life(TestClient *owner)
{
    world_end(test_client_world(owner), OUTCOME_ALL_DOWN, TEAM_NONE);
}

static void win(TestClient *owner)
{
    world_end(test_client_world(owner), OUTCOME_WON, TEAM_SUN);
}

static void be_slow_to_load(TestClient *owner)
{
    owner->conditions.loss_percent = 100;
}

static void change_level(TestClient *owner)
{
    Error error;
    assert_true(server_change_level(owner->testbed->server, test_client_room(owner)->settings.name,
                                    "coop-2", &error));
}

static const struct {
    RoomState from;
    RoomSignal signal;
    RoomState to;
    bool is_public;
    void (*cause)(TestClient *owner);
} CASES[] = {
    {ROOM_LOBBY, ON_START, ROOM_LOADING, false, press_start},
    {ROOM_LOBBY, ON_TIME_UP, ROOM_LOADING, true, do_nothing},
    {ROOM_LOADING, ON_ALL_LOADED, ROOM_COUNTDOWN, false, do_nothing},
    {ROOM_LOADING, ON_TIME_UP, ROOM_COUNTDOWN, false, be_slow_to_load},
    {ROOM_COUNTDOWN, ON_TIME_UP, ROOM_RUNNING, false, do_nothing},
    {ROOM_COUNTDOWN, ON_PAUSE, ROOM_PAUSED, false, press_pause},
    {ROOM_RUNNING, ON_PAUSE, ROOM_PAUSED, false, press_pause},
    {ROOM_RUNNING, ON_ALL_LIT, ROOM_COMPLETED, false, walk_to_the_lantern},
    {ROOM_RUNNING, ON_CLOCK_EXPIRED, ROOM_GAME_OVER, false, run_down_the_clock},
    {ROOM_RUNNING, ON_ALL_DOWN, ROOM_GAME_OVER, false, lose_the_last_life},
    {ROOM_RUNNING, ON_WON, ROOM_GAME_OVER, false, win},
    {ROOM_RUNNING, ON_LEVEL_CHANGED, ROOM_LOADING, true, change_level},
    {ROOM_PAUSED, ON_RESUME, ROOM_COUNTDOWN, false, press_resume},
    {ROOM_PAUSED, ON_START, ROOM_LOBBY, false, press_start},
    {ROOM_PAUSED, ON_START_OVER, ROOM_LOADING, false, press_start_over},
    {ROOM_COMPLETED, ON_TIME_UP, ROOM_CLEARING, false, do_nothing},
    {ROOM_CLEARING, ON_TIME_UP, ROOM_LOADING, false, do_nothing},
    {ROOM_GAME_OVER, ON_START, ROOM_LOBBY, false, press_start},
    {ROOM_GAME_OVER, ON_TIME_UP, ROOM_LOBBY, true, do_nothing},
    {ROOM_GAME_OVER, ON_START_OVER, ROOM_LOADING, false, press_start_over},
};

// Watches the server's own state, since a client may never see one that lasts a single tick.
static RoomState next_state(TestClient *owner, const Room *room, RoomState from)
{
    for (int ms = 0; ms < 30000 && room->machine.state == (int)from; ms += 4) {
        testbed_run(owner->testbed, 4 * MILLISECOND);
    }
    return (RoomState)room->machine.state;
}

// Follows the first case that leads to each state, from the lobby on.
static void reach(TestClient *owner, RoomState state)
{
    Room *room = test_client_room(owner);
    int path[ROOM_STATE_COUNT];
    int steps = 0;
    for (RoomState at = state; at != ROOM_LOBBY; at = CASES[path[steps++]].from) {
        for (path[steps] = 0; CASES[path[steps]].to != at;) {
            path[steps]++;
        }
    }
    room->next_level = corridor_level();
    while (steps-- > 0) {
        CASES[path[steps]].cause(owner);
        assert_int_equal(next_state(owner, room, CASES[path[steps]].from), CASES[path[steps]].to);
    }
}

TEST(each_cause_leads_where_the_table_says)
{
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
        TestClient *owner =
            (CASES[i].is_public ? enter_public : enter_private)(testbed, "Ada", MODE_COOP);
        reach(owner, CASES[i].from);
        const Room *room = test_client_room(owner);

        CASES[i].cause(owner);

        assert_int_equal(next_state(owner, room, CASES[i].from), CASES[i].to);
        assert_int_equal(machine_find(&ROOM_MACHINE, CASES[i].from, CASES[i].signal)->to,
                         CASES[i].to);
        testbed_free(testbed);
    }
    // One more row, for a room that is abandoned, has tests of its own, and the three of Choosing
    // are in night_test.c.
    assert_int_equal(ROOM_MACHINE.transition_count, COUNT_OF(CASES) + 1 + 3);
}

static void an_emptied_standing_room_returns_to_its_lobby_and_the_server_sleeps(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    settings.rooms[settings.room_count++] = (RoomSettings){.name = "Hall", .fill_to = 3};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    assert_true(server_is_idle(testbed->server));
    TestClient *test_client = enter_public(testbed, "Ada", ANY_MODE);
    assert_true(testbed_await_room(test_client, ROOM_RUNNING));
    const Room *room = test_client_room(test_client);
    assert_string_equal(room->settings.name, "Hall");
    assert_false(server_is_idle(testbed->server));

    test_client_leave(test_client);
    testbed_run(testbed, 2 * SECOND);

    assert_int_equal(room->machine.state, ROOM_LOBBY);
    assert_int_equal(server_status(testbed->server).bots, 0);
    assert_true(server_is_idle(testbed->server));
}

static void a_round_left_paused_for_a_month_ends(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    reach(owner, ROOM_PAUSED);
    test_client_room(owner)->round->tick = ROUND_TICKS_MAX;
    assert_true(testbed_await_room(owner, ROOM_LOBBY));
}

static void a_level_changed_while_everyone_is_away_waits_for_them(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    reach(owner, ROOM_RUNNING);
    owner->conditions.loss_percent = 100;
    testbed_run(*state, 12 * SECOND);

    change_level(owner);
    testbed_run(*state, 20 * SECOND);
    owner->conditions.loss_percent = 0;

    assert_true(testbed_await_room(owner, ROOM_COUNTDOWN));
    assert_int_equal(world_tick(test_client_world(owner)), 0);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    assert_string_equal(client_level(owner->client)->info.name, "coop-2");
    assert_true(owner->view->has_avatar);
}

static void drop_the_rooms_state(void *context, bool is_to_server, Channel channel, uint8_t *bytes,
                                 size_t size)
{
    (void)context;
    // A spoilt seal is as good as a loss.
    bytes[size - 1] ^= !is_to_server && channel == CHANNEL_CONTROL;
}

static void a_client_stops_predicting_at_the_first_word_of_the_outcome(void **state)
{
    Testbed *testbed = *state;
    TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
    play(owner, corridor_level());
    walk_to_the_lantern(owner);
    testbed_run(testbed, SECOND);
    sim_net_tap(testbed->net, drop_the_rooms_state, NULL);

    lose_the_last_life(owner);
    testbed_run(testbed, SECOND);

    assert_int_equal(room_state_of(owner), ROOM_RUNNING);
    int ahead = owner->view->avatar.at.x - world_avatar(test_client_world(owner), 0)->at.x;
    assert_in_range(ahead, 0, TILE / 2);
    assert_int_equal(client_stats(owner->client).corrections, 0);
}

TEST(a_request_that_the_state_does_not_handle_is_ignored)
{
    static const RoomState STATES[] = {ROOM_LOBBY, ROOM_RUNNING, ROOM_COMPLETED, ROOM_GAME_OVER};
    static const struct {
        RequestKind request;
        RoomSignal signal;
    } REQUESTS[] = {{REQUEST_START, ON_START},
                    {REQUEST_PAUSE, ON_PAUSE},
                    {REQUEST_RESUME, ON_RESUME},
                    {REQUEST_START_OVER, ON_START_OVER}};
    for (int i = 0; i < COUNT_OF(STATES); i++) {
        Testbed *testbed = testbed_new(&(TestbedOptions){.seed = 1});
        TestClient *owner = enter_private(testbed, "Ada", MODE_COOP);
        reach(owner, STATES[i]);
        for (int j = 0; j < COUNT_OF(REQUESTS); j++) {
            if (!machine_find(&ROOM_MACHINE, STATES[i], REQUESTS[j].signal)) {
                ask(owner, REQUESTS[j].request, 0);
                assert_int_equal(room_state_of(owner), STATES[i]);
            }
        }
        testbed_free(testbed);
    }
}

static void a_pause_stops_the_clock_and_costs_no_correction(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    play(owner, corridor_level());
    walk_to_the_lantern(owner);
    ask(owner, REQUEST_PAUSE, 0);
    int32_t tick = world_tick(test_client_world(owner));

    testbed_run(*state, 20 * SECOND);
    assert_int_equal(world_tick(test_client_world(owner)), tick);
    ask(owner, REQUEST_RESUME, 0);

    assert_true(testbed_await_room(owner, ROOM_COMPLETED));
    assert_int_equal(client_stats(owner->client).corrections, 0);
}

static void the_score_is_carried_to_the_next_level_but_not_through_a_start_over(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    reach(owner, ROOM_COMPLETED);
    int32_t score = world_status(test_client_world(owner))->scores[TEAM_NONE];
    assert_true(score > 0);
    owner->command = (Command){0};

    assert_true(testbed_await_room(owner, ROOM_COUNTDOWN));
    ask(owner, REQUEST_PAUSE, 0);
    assert_string_equal(client_level(owner->client)->info.name, "coop-2");
    assert_int_equal(client_room(owner->client)->stage, 1);
    assert_int_equal(owner->view->status.scores[TEAM_NONE], score);

    ask(owner, REQUEST_START_OVER, 0);
    testbed_run(*state, SECOND);
    assert_string_equal(client_level(owner->client)->info.name, "coop-2");
    assert_int_equal(owner->view->status.scores[TEAM_NONE], 0);
}

static void a_public_contest_moves_on_to_its_next_level(void **state)
{
    TestClient *test_client = enter_public(*state, "Ada", MODE_VERSUS);
    assert_true(testbed_await_room(test_client, ROOM_RUNNING));
    uint64_t first = level_digest(client_level(test_client->client));

    win(test_client);

    assert_true(testbed_await_room(test_client, ROOM_LOBBY));
    assert_null(client_level(test_client->client));
    assert_true(testbed_await_room(test_client, ROOM_RUNNING));
    assert_int_not_equal(level_digest(client_level(test_client->client)), first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cause_leads_where_the_table_says),
        TESTBED_TEST(an_emptied_standing_room_returns_to_its_lobby_and_the_server_sleeps),
        TESTBED_TEST(a_round_left_paused_for_a_month_ends),
        TESTBED_TEST(a_level_changed_while_everyone_is_away_waits_for_them),
        TESTBED_TEST(a_client_stops_predicting_at_the_first_word_of_the_outcome),
        cmocka_unit_test(a_request_that_the_state_does_not_handle_is_ignored),
        TESTBED_TEST(a_pause_stops_the_clock_and_costs_no_correction),
        TESTBED_TEST(the_score_is_carried_to_the_next_level_but_not_through_a_start_over),
        TESTBED_TEST(a_public_contest_moves_on_to_its_next_level),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
