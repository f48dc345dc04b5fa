// The seats of one machine, as the server treats them: as several people with one screen and one
// voice.
#include "client/net/run.h"
#include "common/base/text.h"
#include "common/run/choices.h"
#include "tests/netcode/fixture.h"

static const JoinRequest VERSUS_DEN = {JOIN_NAMED, "den", .mode = MODE_VERSUS};
static const JoinRequest PUBLIC_VERSUS = {.mode = MODE_VERSUS};

// Each seat has an address of its own here, so that only the key can tell that they are one.
static TestClient *ask_to_follow(const TestClient *first, int seat)
{
    ClientOptions options = {.secret = client_options(first->client).secret, .seat = seat};
    TestClient *follower = testbed_connect(first->testbed, options, FAIR);
    JoinRequest join = {.kind = JOIN_COUCH, .mode = ANY_MODE};
    TEXT_COPY(join.room, client_room(first->client)->summary.name);
    client_join(follower->client, &join);
    return follower;
}

static TestClient *follow(const TestClient *first, int seat)
{
    TestClient *follower = ask_to_follow(first, seat);
    assert_true(testbed_await_client(follower, CLIENT_IN_ROOM));
    return follower;
}

static void gather(TestClient **seats, int count)
{
    for (int seat = 1; seat < count; seat++) {
        seats[seat] = follow(seats[0], seat);
    }
    testbed_run(seats[0]->testbed, 200 * MILLISECOND);
}

static Team team_of(const TestClient *test_client)
{
    return test_client_room(test_client)->seats[test_client_number(test_client)]->team;
}

static void assert_on_one_side(TestClient *const *seats, int count)
{
    for (int seat = 1; seat < count; seat++) {
        assert_int_equal(team_of(seats[seat]), team_of(seats[0]));
    }
}

static void no_other_machine_can_follow_into_a_room(void **state)
{
    enter(*state, "Ada", (JoinRequest){JOIN_CREATE, "den", "moth", .mode = MODE_COOP});
    TestClient *stranger =
        testbed_join(*state, "Bo", FAIR, &(JoinRequest){JOIN_COUCH, "den", .mode = ANY_MODE});
    testbed_run(*state, SECOND);

    expect_problem(stranger, CLIENT_BROWSING, "Nobody at your machine");
}

static void a_couch_keeps_to_one_side_whatever_its_seats_ask(void **state)
{
    TestClient *seats[3] = {enter(*state, "Ada", VERSUS_DEN)};
    gather(seats, 3);
    TestClient *rival = enter(*state, "Bo", VERSUS_DEN);
    assert_on_one_side(seats, 3);
    assert_int_not_equal(team_of(rival), team_of(seats[0]));

    ask(seats[2], REQUEST_TEAM, team_of(rival));
    assert_int_equal(team_of(seats[0]), team_of(rival));
    assert_on_one_side(seats, 3);

    ask(seats[1], REQUEST_SPECTATE, 0);
    ask(seats[1], REQUEST_PLAY, 0);
    assert_on_one_side(seats, 3);

    ask(seats[0], REQUEST_MODE, MODE_COOP);
    ask(seats[0], REQUEST_MODE, MODE_VERSUS);
    assert_on_one_side(seats, 3);
    assert_int_not_equal(team_of(rival), team_of(seats[0]));
}

static void evening_a_public_room_moves_others_and_never_splits_a_couch(void **state)
{
    TestClient *seats[4] = {enter(*state, "Ada", PUBLIC_VERSUS)};
    TestClient *rival = enter(*state, "Bo", PUBLIC_VERSUS);
    TestClient *ally = enter(*state, "Cy", PUBLIC_VERSUS);
    gather(seats, 4);
    assert_int_equal(team_of(ally), team_of(seats[0]));

    assert_true(testbed_await_room(rival, ROOM_RUNNING));

    assert_on_one_side(seats, 4);
    assert_int_equal(team_of(ally), team_of(rival));
    assert_int_equal(room_sun_lead(test_client_room(rival), room_players(test_client_room(rival))),
                     0);
}

static void a_couch_haunts_together_or_not_at_all(void **state)
{
    JoinRequest join = {JOIN_NAMED, "den", .mode = MODE_HAUNT};
    TestClient *seats[3] = {enter(*state, "Ada", join)};
    gather(seats, 2);
    TestClient *rival = enter(*state, "Bo", join);
    ask(seats[0], REQUEST_START, 0);
    assert_true(testbed_await_room(rival, ROOM_RUNNING));

    seats[2] = follow(seats[0], 2);

    assert_on_one_side(seats, 3);
    assert_int_not_equal(team_of(rival), team_of(seats[0]));
}

static void four_seats_cannot_outvote_two_machines(void **state)
{
    TestClient *seats[4] = {enter_public(*state, "Ada", MODE_COOP)};
    TestClient *others[] = {enter_public(*state, "Bo", MODE_COOP),
                            enter_public(*state, "Cy", MODE_COOP)};
    ask(others[0], REQUEST_DIFFICULTY, DIFFICULTY_EASY);
    ask(others[1], REQUEST_DIFFICULTY, DIFFICULTY_EASY);
    gather(seats, 4);
    for (int seat = 0; seat < 4; seat++) {
        ask(seats[seat], REQUEST_DIFFICULTY, DIFFICULTY_HARD);
        ask(seats[seat], REQUEST_VOTE_KICK, test_client_number(others[0]));
    }

    assert_int_equal(room_state_of(seats[0]), ROOM_LOBBY);
    assert_int_equal(test_client_room(seats[0])->difficulty, DIFFICULTY_EASY);
    assert_int_equal(client_state(others[0]->client), CLIENT_IN_ROOM);
}

// The first `seats` of the voters are one couch. Returns the way that is taken.
static int way_taken(Testbed *testbed, const char *room, int seats, const char *votes)
{
    JoinRequest join = {JOIN_NAMED, .mode = MODE_NIGHT};
    TEXT_COPY(join.room, room);
    TestClient *voters[RUN_PLAYERS_MAX] = {enter(testbed, "Ada", join)};
    gather(voters, seats);
    for (int i = seats; votes[i]; i++) {
        voters[i] = enter(testbed, "Bo", join);
    }
    ask(voters[0], REQUEST_START, 0);
    assert_true(testbed_await_room(voters[0], ROOM_CHOOSING));
    testbed_run(testbed, SECOND);
    for (int i = 0; votes[i]; i++) {
        client_choose(voters[i]->client, (Choice){CHOICE_WEAPON, 0});
        testbed_run(testbed, SECOND / 2);
        client_choose(voters[i]->client, (Choice){CHOICE_CHARM, 0});
        client_choose(voters[i]->client, (Choice){CHOICE_WAY, votes[i] - '0'});
    }
    assert_true(testbed_await_room(voters[0], ROOM_COUNTDOWN));
    return test_client_room(voters[0])->night.run.way;
}

static void a_couch_has_one_vote_on_the_way_and_its_majority_casts_it(void **state)
{
    assert_int_equal(way_taken(*state, "a", 3, "00011"), 1);
    assert_int_equal(way_taken(*state, "b", 3, "11100"), 0);
    assert_int_equal(way_taken(*state, "c", 3, "011"), 1);
    assert_int_equal(way_taken(*state, "d", 3, "100"), 0);
}

static void a_couch_is_matched_to_a_room_with_places_for_all(void **state)
{
    TestClient *stranger = enter_public(*state, "Bo", MODE_TILT);

    TestClient *four = enter(*state, "Ada", (JoinRequest){.mode = MODE_TILT, .companions = 3});
    assert_ptr_not_equal(test_client_room(four), test_client_room(stranger));
    TestClient *three = enter(*state, "Cy", (JoinRequest){.mode = MODE_TILT, .companions = 2});
    assert_ptr_equal(test_client_room(three), test_client_room(stranger));
}

static void a_game_that_starts_at_once_is_made_for_the_whole_couch(void **state)
{
    JoinRequest join = {JOIN_CREATE, "den", .starts_at_once = true, .companions = 2};
    TestClient *seats[3] = {enter(*state, "Ada", join)};
    seats[1] = follow(seats[0], 1);
    assert_int_equal(room_state_of(seats[0]), ROOM_LOBBY);
    seats[2] = follow(seats[0], 2);
    testbed_run(*state, 300 * MILLISECOND);
    assert_int_not_equal(room_state_of(seats[0]), ROOM_LOBBY);

    // One who never comes is not waited for.
    TEXT_COPY(join.room, "attic");
    assert_true(testbed_await_room(enter(*state, "Bo", join), ROOM_RUNNING));
}

static void a_seat_that_comes_afresh_has_the_place_that_was_held_for_it(void **state)
{
    TestClient *seats[4] = {enter_private(*state, "Ada", MODE_TILT)};
    gather(seats, 4);
    seats[3]->conditions.loss_percent = 100;
    testbed_run(*state, 15 * SECOND);
    assert_true(test_client_room(seats[0])->away != 0);

    follow(seats[0], 3);

    assert_int_equal(player_count(test_client_room(seats[0])->people), 4);
    assert_true(test_client_room(seats[0])->away == 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(no_other_machine_can_follow_into_a_room),
        TESTBED_TEST(a_couch_keeps_to_one_side_whatever_its_seats_ask),
        TESTBED_TEST(evening_a_public_room_moves_others_and_never_splits_a_couch),
        TESTBED_TEST(a_couch_haunts_together_or_not_at_all),
        TESTBED_TEST(four_seats_cannot_outvote_two_machines),
        TESTBED_TEST(a_couch_has_one_vote_on_the_way_and_its_majority_casts_it),
        TESTBED_TEST(a_couch_is_matched_to_a_room_with_places_for_all),
        TESTBED_TEST(a_game_that_starts_at_once_is_made_for_the_whole_couch),
        TESTBED_TEST(a_seat_that_comes_afresh_has_the_place_that_was_held_for_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
