// Nobody gains by leaving, idling or bringing more connections, and no address hogs a room.
#include "common/game/world/score.h"
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"

static const JoinRequest PUBLIC_VERSUS = {.kind = JOIN_PUBLIC, .mode = MODE_VERSUS};

static Player *player_of(const TestClient *test_client)
{
    return &test_client_world(test_client)->players[test_client_number(test_client)];
}

static void wound(const TestClient *test_client, int hearts)
{
    World *world = test_client_world(test_client);
    Object *object = world_object(world, test_client_number(test_client));
    for (int i = 0; i < hearts; i++) {
        player_set_grace(world, object, 0);
        assert_true(player_hurt(world, object, NULL, 0));
    }
    testbed_run(test_client->testbed, 500 * MILLISECOND);
}

static TestClient *join_den(Testbed *testbed, const char *name)
{
    TestClient *test_client = enter_private(testbed, name, MODE_COOP);
    testbed_run(testbed, 300 * MILLISECOND);
    return test_client;
}

static void leaving_while_down_is_no_free_revival(void **state)
{
    TestClient *owner = join_den(*state, "Ada");
    TestClient *pest = join_den(*state, "Mallory");
    play(owner, corridor_level());
    owner->command.move.x = MOVE_MAX;
    testbed_run(*state, SECOND);
    owner->command.move.x = 0;
    wound(pest, HEARTS_FULL);
    int lives = world_status(test_client_world(owner))->lives;

    test_client_leave(pest);
    testbed_run(*state, 200 * MILLISECOND);
    pest = join_den(*state, "Somebody else");
    assert_int_equal(player_of(pest)->hearts, 0);

    testbed_run(*state, 11 * SECOND);
    assert_int_equal(player_of(pest)->hearts, HEARTS_FULL);
    assert_int_equal(world_status(test_client_world(owner))->lives, lives - 1);
}

static void stepping_out_neither_heals_nor_protects_nor_moves_a_player(void **state)
{
    TestClient *pest = join_den(*state, "Mallory");
    play(pest, corridor_level());
    wound(pest, 2);
    Vec at = player_of(pest)->avatar.at;

    ask(pest, REQUEST_SPECTATE, 0);
    ask(pest, REQUEST_PLAY, 0);
    assert_int_equal(player_of(pest)->hearts, 1);
    assert_int_equal(player_of(pest)->grace_ticks, 0);
    assert_true(vec_equal(player_of(pest)->avatar.at, at));

    ask(pest, REQUEST_SPECTATE, 0);
    testbed_run(*state, 20 * SECOND);
    ask(pest, REQUEST_PLAY, 0);
    assert_int_equal(player_of(pest)->hearts, 1);
}

static int count_ghosts(const World *world)
{
    int count = 0;
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        count += ghost->ghost.role == ROLE_HAUNT;
    }
    return count;
}

static void a_team_that_fills_up_late_faces_what_it_would_have_from_the_start(void **state)
{
    JoinRequest join = {.kind = JOIN_CREATE, .level = "coop-8", .starts_at_once = true};
    TestClient *late = enter(*state, "Ada", join);
    assert_true(testbed_await_room(late, ROOM_RUNNING));
    testbed_run(*state, SECOND);
    ask(late, REQUEST_FILL_TO, 8);
    testbed_run(*state, 10 * SECOND);

    join.fill_to = 8;
    const World *expected = test_client_world(enter(*state, "Bo", join));
    const World *world = test_client_world(late);
    assert_int_equal(count_ghosts(world), count_ghosts(expected));
    assert_int_equal(world->status.seconds_total, expected->status.seconds_total);
    assert_true(world->status.seconds_left < world->status.seconds_total);
    assert_int_equal(world->status.lives, expected->status.lives);
}

static void a_newcomer_inherits_no_score(void **state)
{
    TestClient *owner = join_den(*state, "Ada");
    TestClient *lost = join_den(*state, "Bo");
    play(owner, corridor_level());
    int seat = test_client_number(lost);
    score_award(test_client_world(owner), seat, 745);
    lost->conditions.loss_percent = 100;
    testbed_run(*state, 12 * SECOND);
    world_end(test_client_world(owner), OUTCOME_ALL_LIT, TEAM_NONE);
    testbed_run(*state, 10 * SECOND);
    ask(owner, REQUEST_PAUSE, 0);
    testbed_run(*state, 55 * SECOND);

    TestClient *newcomer = join_den(*state, "Cy");
    assert_int_equal(test_client_number(newcomer), seat);
    assert_int_equal(player_of(newcomer)->score, 0);
}

static int count_side(const TestClient *test_client, Team team, bool with_bots)
{
    int count = 0;
    for (int player = 0; player < ROOM_PLAYERS_MAX; player++) {
        const Member *member = &client_roster(test_client->client)->members[player];
        count += member->team == (int32_t)team && (with_bots || !member->is_bot);
    }
    return count;
}

static void bots_stand_in_for_a_side_that_leaves_and_the_next_round_is_even(void **state)
{
    TestClient *people[12];
    for (int i = 0; i < COUNT_OF(people); i++) {
        people[i] = enter(*state, "Ada", PUBLIC_VERSUS);
    }
    assert_true(testbed_await_room(people[0], ROOM_RUNNING));
    for (int i = 1; i < COUNT_OF(people); i++) {
        if (member_of(people[i], people[0])->team == TEAM_MOON) {
            test_client_leave(people[i]);
        }
    }
    testbed_run(*state, SECOND);
    assert_int_equal(count_side(people[0], TEAM_MOON, false), 0);
    assert_in_range(count_side(people[0], TEAM_MOON, true), 5, 6);

    world_end(test_client_world(people[0]), OUTCOME_WON, TEAM_SUN);
    assert_true(testbed_await_room(people[0], ROOM_COUNTDOWN));
    assert_int_equal(count_side(people[0], TEAM_SUN, false), 3);
    assert_int_equal(count_side(people[0], TEAM_MOON, true), 3);
}

static void one_address_has_one_vote_and_watchers_none(void **state)
{
    TestClient *players[4];
    for (int i = 0; i < COUNT_OF(players); i++) {
        players[i] = enter(*state, "Ada", PUBLIC_VERSUS);
    }
    TestClient *pest = enter(*state, "Mallory", PUBLIC_VERSUS);
    for (int i = 0; i < 10; i++) {
        JoinRequest join = PUBLIC_VERSUS;
        join.is_spectator = i % 2;
        TestClient *voter =
            i % 2 ? enter(*state, "Watcher", join) : enter_beside(pest, "Sock", join);
        ask(voter, REQUEST_VOTE_KICK, test_client_number(players[0]));
    }
    assert_non_null(test_client_room(players[0]));

    for (int i = 0; i < 3; i++) {
        ask(players[i], REQUEST_VOTE_KICK, test_client_number(pest));
    }
    expect_problem(pest, CLIENT_BROWSING, "voted out");
}

static void a_vote_leaves_with_its_voter(void **state)
{
    TestClient *target = enter(*state, "Ada", PUBLIC_VERSUS);
    TestClient *stayer = enter(*state, "Bo", PUBLIC_VERSUS);
    TestClient *leaver = enter(*state, "Cy", PUBLIC_VERSUS);
    int seat = test_client_number(leaver);
    ask(leaver, REQUEST_VOTE_KICK, test_client_number(target));
    ask(leaver, REQUEST_LEAVE, 0);
    // A bot takes the seat, and gives it up to the next person but one.
    TestClient *heir = enter(*state, "Di", PUBLIC_VERSUS);
    if (test_client_number(heir) != seat) {
        TestClient *first = heir;
        heir = enter(*state, "Ed", PUBLIC_VERSUS);
        ask(first, REQUEST_LEAVE, 0);
    }
    assert_int_equal(test_client_number(heir), seat);

    ask(stayer, REQUEST_VOTE_KICK, test_client_number(target));
    assert_non_null(test_client_room(target));
}

static void an_address_that_fills_a_public_room_makes_way(void **state)
{
    JoinRequest join = {.kind = JOIN_PUBLIC, .mode = MODE_TILT};
    TestClient *pest = enter(*state, "Mallory", join);
    for (int i = 1; i < 4; i++) {
        enter_beside(pest, "Sock", join);
    }
    join.kind = JOIN_NAMED;
    memcpy(join.room, client_room(pest->client)->summary.name, NAME_SIZE);

    for (int i = 0; i < 2; i++) {
        assert_false(member_of(enter(*state, "Ada", join), pest)->is_spectator);
    }
    expect_problem(testbed_join(*state, "Bo", FAIR, &join), CLIENT_BROWSING, "full");
}

static const JoinRequest CROWD = {.kind = JOIN_CREATE, .mode = MODE_VERSUS, .fill_to = 64};

static void one_address_gets_one_rooms_worth_of_bots(void **state)
{
    Testbed *testbed = *state;
    TestClient *pest = enter(testbed, "Mallory", CROWD);
    for (int i = 1; i < 5; i++) {
        enter_beside(pest, "Sock", CROWD);
    }
    testbed_run(testbed, SECOND);
    assert_int_equal(server_status(testbed->server).bots, 64);
}

static void a_small_room_gets_its_bots_and_a_starved_one_refills(void **state)
{
    TestClient *crowds[5];
    for (int i = 0; i < COUNT_OF(crowds); i++) {
        crowds[i] = enter(*state, "Mallory", CROWD);
    }
    TestClient *player = enter(*state, "Ada", PUBLIC_VERSUS);
    testbed_run(*state, 1200 * MILLISECOND);
    assert_int_equal(client_room(player->client)->summary.bots, 3);
    assert_in_range(client_room(crowds[4]->client)->summary.bots, 50, 51);

    test_client_leave(crowds[0]);
    testbed_run(*state, 1200 * MILLISECOND);
    assert_int_equal(client_room(crowds[4]->client)->summary.bots, 63);
}

static void an_idle_owner_hands_over_but_not_for_waiting_alone(void **state)
{
    TestClient *owner = join_den(*state, "Ada");
    testbed_run(*state, 200 * SECOND);
    TestClient *friend = join_den(*state, "Bo");
    testbed_run(*state, 110 * SECOND);
    assert_int_equal(client_room(friend->client)->owner, test_client_number(owner));

    testbed_run(*state, 12 * SECOND);
    ask(friend, REQUEST_START, 0);
    assert_int_not_equal(room_state_of(friend), ROOM_LOBBY);
}

static void a_room_where_nobody_does_anything_is_closed_unless_it_is_ones_own(void **state)
{
    Testbed *testbed = *state;
    TestClient *idler = enter(testbed, "Ada", CROWD);
    testbed->server->settings.is_casual = true;
    test_client_session(idler)->active_at -= 1800 * SECOND;
    testbed_run(testbed, 3 * SECOND);
    assert_int_equal(client_state(idler->client), CLIENT_IN_ROOM);

    testbed->server->settings.is_casual = false;
    testbed_run(testbed, 3 * SECOND);
    assert_int_equal(server_status(testbed->server).bots, 0);
    expect_problem(idler, CLIENT_CLOSED, "half an hour");
}

static void idling_adds_up_across_levels(void **state)
{
    TestClient *idler = enter_public(*state, "Ada", MODE_COOP);
    for (int level = 0; level < 7; level++) {
        assert_true(testbed_await_room(idler, ROOM_RUNNING));
        testbed_run(*state, 9 * SECOND);
        world_end(test_client_world(idler), OUTCOME_ALL_LIT, TEAM_NONE);
        testbed_run(*state, SECOND);
    }
    testbed_run(*state, 20 * SECOND);
    assert_true(member_of(idler, idler)->is_spectator);
}

static void a_maze_is_made_over_many_ticks_and_can_be_given_up(void **state)
{
    TestClient *owner = enter(*state, "Ada", (JoinRequest){.kind = JOIN_CREATE, .stage = 20});
    client_request(owner->client, REQUEST_START, 0);
    assert_true(testbed_await_room(owner, ROOM_LOADING));
    testbed_run(*state, 200 * MILLISECOND);
    assert_null(test_client_world(owner));
    assert_true(testbed_await_room(owner, ROOM_RUNNING));

    ask(owner, REQUEST_PAUSE, 0);
    ask(owner, REQUEST_START_OVER, 0);
    assert_null(test_client_world(owner));
    test_client_leave(owner);
}

static void a_name_cannot_pass_for_another_or_be_blank(void **state)
{
    static const char *const TYPED[][2] = {
        {"Moth", "Moth"},
        {"Moth\u200B", "Moth 2"},
        {"\u00A0Moth ", "Moth 3"},
        {"M\u043Eth", "M\u043Eth 4"},
        {"\u200B\u3164\u00A0", "Lamplighter"},
    };
    for (int i = 0; i < COUNT_OF(TYPED); i++) {
        TestClient *test_client = join_den(*state, TYPED[i][0]);
        assert_string_equal(member_of(test_client, test_client)->name, TYPED[i][1]);
        // This is the name that the log uses.
        assert_string_equal(test_client_session(test_client)->name, TYPED[i][1]);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(leaving_while_down_is_no_free_revival),
        TESTBED_TEST(stepping_out_neither_heals_nor_protects_nor_moves_a_player),
        TESTBED_TEST(a_team_that_fills_up_late_faces_what_it_would_have_from_the_start),
        TESTBED_TEST(a_newcomer_inherits_no_score),
        TESTBED_TEST(bots_stand_in_for_a_side_that_leaves_and_the_next_round_is_even),
        TESTBED_TEST(one_address_has_one_vote_and_watchers_none),
        TESTBED_TEST(a_vote_leaves_with_its_voter),
        TESTBED_TEST(an_address_that_fills_a_public_room_makes_way),
        TESTBED_TEST(one_address_gets_one_rooms_worth_of_bots),
        TESTBED_TEST(a_small_room_gets_its_bots_and_a_starved_one_refills),
        TESTBED_TEST(an_idle_owner_hands_over_but_not_for_waiting_alone),
        TESTBED_TEST(a_room_where_nobody_does_anything_is_closed_unless_it_is_ones_own),
        TESTBED_TEST(idling_adds_up_across_levels),
        TESTBED_TEST(a_maze_is_made_over_many_ticks_and_can_be_given_up),
        TESTBED_TEST(a_name_cannot_pass_for_another_or_be_blank),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
