// Haunt in a room: who haunts, the running score, and a haunter's prediction.
#include "common/game/world/state.h"
#include "common/view/haunter.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/invariants.h"

static const JoinRequest DEN = {JOIN_NAMED, "den", .mode = MODE_HAUNT};

static bool haunts(const TestClient *test_client)
{
    return member_of(test_client, test_client)->team == TEAM_HAUNTERS;
}

static int count_haunters(const TestClient *test_client)
{
    const Room *room = test_client_room(test_client);
    return player_count(room_side(room, room_players(room), TEAM_HAUNTERS));
}

static void start(TestClient *owner)
{
    ask(owner, REQUEST_START, 0);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
}

// The haunters win by the clock.
static void play_next_round(TestClient *owner)
{
    world_set_clock(test_client_world(owner), 1);
    assert_true(testbed_await_room(owner, ROOM_GAME_OVER));
    ask(owner, REQUEST_READY, 1);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    assert_null(server_fault(owner->testbed->server));
}

static TestClient *enter_on_couch(Testbed *testbed, int seat)
{
    ClientOptions options = {.name = "Cy", .secret = {{7}}, .seat = seat};
    TestClient *test_client = testbed_connect(testbed, options, FAIR);
    assert_true(testbed_await_client(test_client, CLIENT_BROWSING));
    client_join(test_client->client, &DEN);
    assert_true(testbed_await_client(test_client, CLIENT_IN_ROOM));
    testbed_run(testbed, SECOND);
    return test_client;
}

static void each_haunts_in_turn_on_a_new_level_and_keeps_their_score(void **state)
{
    TestClient *people[] = {enter(*state, "Ada", DEN), enter(*state, "Bo", DEN),
                            enter(*state, "Cy", DEN)};
    start(people[0]);
    const Level *last = NULL;
    for (int round = 0; round < 4; round++) {
        assert_true(haunts(people[round % 3]));
        assert_int_equal(count_haunters(people[0]), 1);
        assert_ptr_not_equal(test_client_room(people[0])->round->level, last);
        last = test_client_room(people[0])->round->level;
        play_next_round(people[0]);
    }
    int one_win = member_of(people[1], people[0])->score;
    assert_true(one_win >= 500);
    assert_true(member_of(people[0], people[0])->score >= 1000);
}

static void one_person_takes_turns_with_bots_even_if_none_were_asked_for(void **state)
{
    TestClient *ada = enter(*state, "Ada", DEN);
    ask(ada, REQUEST_FILL_TO, 0);
    start(ada);
    for (int round = 0; round < 3; round++) {
        assert_int_equal(haunts(ada), round % 2 == 0);
        assert_int_equal(count_haunters(ada), 1);
        assert_int_equal(player_count(test_client_room(ada)->bots), 1);
        play_next_round(ada);
    }
}

static void a_couch_shares_a_role_and_so_does_a_seat_that_comes_late(void **state)
{
    TestClient *ada = enter(*state, "Ada", DEN);
    TestClient *first = enter_on_couch(*state, 0);
    TestClient *second = enter_on_couch(*state, 1);
    start(ada);
    assert_true(haunts(ada) && !haunts(first) && !haunts(second));
    play_next_round(ada);
    assert_true(!haunts(ada) && haunts(first) && haunts(second));
    assert_true(haunts(enter_on_couch(*state, 2)));
    assert_true(player_count(room_players(test_client_room(ada))) > 2 * count_haunters(ada));
}

static void nobody_changes_role_by_watching_or_by_coming_again(void **state)
{
    TestClient *ada = enter(*state, "Ada", DEN);
    TestClient *bo = enter(*state, "Bo", DEN);
    start(ada);
    ask(ada, REQUEST_SPECTATE, 0);
    assert_int_equal(count_haunters(ada), 1);
    ask(bo, REQUEST_SPECTATE, 0);
    ask(bo, REQUEST_PLAY, 0);
    ask(bo, REQUEST_TEAM, TEAM_HAUNTERS);
    assert_false(haunts(bo));
    assert_false(haunts(enter(*state, "Cy", DEN)));
    ask(ada, REQUEST_PLAY, 0);
    assert_true(haunts(ada));
    assert_int_equal(count_haunters(ada), 1);
}

// Otherwise it could look where the other haunter is, and go back to hunt it.
static void a_machine_that_has_haunted_cannot_come_back_as_a_lamplighter(void **state)
{
    TestClient *first = enter_on_couch(*state, 0);
    TestClient *ada = enter(*state, "Ada", DEN);
    start(first);
    assert_true(haunts(first) && !haunts(ada));
    ask(first, REQUEST_SPECTATE, 0);
    TestClient *second = enter_on_couch(*state, 1);
    assert_true(haunts(second));

    ask(first, REQUEST_LEAVE, 0);
    ask(second, REQUEST_LEAVE, 0);
    assert_true(haunts(enter_on_couch(*state, 2)));
    assert_int_equal(count_haunters(ada), 1);
}

static void passing_a_wall_is_predicted_exactly_over_a_bad_link(void **state)
{
    TestClient *ada = enter(*state, "Ada", DEN);
    TestClient *bo = enter(*state, "Bo", DEN);
    ask(ada, REQUEST_FILL_TO, 0);
    play(ada, sketch_level_with(&(LevelInfo){.modes = "haunt"},
                                "P............................#......#.....\n"
                                ".........................................L\n"));
    World *world = test_client_world(bo);
    int haunter = test_client_number(ada);
    world_place(world, world_object(world, haunter), tile_centre((Vec){28, 0}));
    world->players[haunter].avatar.at = tile_centre((Vec){28, 0});
    world->players[haunter].avatar.aim = 0;
    ada->conditions = (LinkConditions){150, 20, 5, .duplicate_percent = 2};
    testbed_run(*state, 3 * SECOND);
    int64_t corrections = client_stats(ada->client).corrections;

    ada->command = (Command){.buttons = BUTTON_DASH};
    testbed_run(*state, 70 * MILLISECOND);
    assert_int_equal(ada->view->avatar.action.state, AVATAR_PASS);
    assert_int_equal(world_avatar(world, haunter)->action.state, AVATAR_READY);
    testbed_run(*state, 2 * SECOND);
    assert_int_equal(tile_of(world_avatar(world, haunter)->at).x, 30);
    assert_int_equal(client_stats(ada->client).corrections, corrections);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(each_haunts_in_turn_on_a_new_level_and_keeps_their_score),
        TESTBED_TEST(one_person_takes_turns_with_bots_even_if_none_were_asked_for),
        TESTBED_TEST(a_couch_shares_a_role_and_so_does_a_seat_that_comes_late),
        TESTBED_TEST(nobody_changes_role_by_watching_or_by_coming_again),
        TESTBED_TEST(a_machine_that_has_haunted_cannot_come_back_as_a_lamplighter),
        TESTBED_TEST(passing_a_wall_is_predicted_exactly_over_a_bad_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
