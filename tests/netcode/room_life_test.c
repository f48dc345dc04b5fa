// People and bots in a room: owners, sides, votes, chat and watching.
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"

static int count_members(const TestClient *test_client, bool is_bot, Team team)
{
    int count = 0;
    for (int i = 0; i < ROOM_PLAYERS_MAX; i++) {
        const Member *member = &client_roster(test_client->client)->members[i];
        count += member->is_present && member->is_bot == is_bot && member->team == (int32_t)team;
    }
    return count;
}

static void only_the_owner_pauses_and_ownership_passes_on(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    TestClient *heir = enter_private(*state, "Bo", MODE_COOP);
    play(owner, corridor_level());
    ask(heir, REQUEST_PAUSE, 0);
    assert_int_equal(room_state_of(heir), ROOM_RUNNING);

    test_client_leave(owner);
    testbed_run(*state, SECOND);
    ask(heir, REQUEST_PAUSE, 0);

    assert_int_equal(client_room(heir->client)->owner, test_client_number(heir));
    assert_int_equal(room_state_of(heir), ROOM_PAUSED);
}

static void a_public_room_starts_early_when_everyone_is_ready(void **state)
{
    TestClient *first = enter_public(*state, "Ada", MODE_COOP);
    TestClient *second = enter_public(*state, "Bo", MODE_COOP);
    ask(first, REQUEST_READY, 1);
    assert_true(member_of(first, second)->is_ready);
    assert_int_equal(room_state_of(first), ROOM_LOBBY);
    assert_true(client_room_time_left(first->client) > SECOND);

    ask(second, REQUEST_READY, 1);

    assert_int_not_equal(room_state_of(first), ROOM_LOBBY);
}

static void bots_fill_the_room_evenly_and_give_way_to_people(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_VERSUS);
    ask(owner, REQUEST_FILL_TO, 6);
    assert_int_equal(count_members(owner, true, TEAM_SUN), 2);
    assert_int_equal(count_members(owner, true, TEAM_MOON), 3);

    TestClient *friend = enter_private(*state, "Bo", MODE_VERSUS);
    assert_int_equal(member_of(friend, owner)->team, TEAM_MOON);
    assert_int_equal(count_members(owner, true, TEAM_MOON), 2);

    ask(friend, REQUEST_TEAM, TEAM_SUN);
    assert_int_equal(count_members(owner, false, TEAM_SUN), 2);
    assert_int_equal(count_members(owner, true, TEAM_SUN), 1);
    assert_int_equal(count_members(owner, true, TEAM_MOON), 3);
}

static void a_room_of_sixty_four_makes_way_for_a_spectator(void **state)
{
    TestClient *owner = enter(
        *state, "Ada",
        (JoinRequest){.kind = JOIN_CREATE, .room = "den", .mode = MODE_VERSUS, .fill_to = 64});
    assert_int_equal(client_room(owner->client)->summary.bots, 63);
    enter(*state, "Bo", (JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
    assert_int_equal(client_room(owner->client)->summary.bots, 62);
}

static void bots_leave_the_lead_to_the_owner_until_they_only_watch(void **state)
{
    TestClient *owner = enter(*state, "Ada", (JoinRequest){.kind = JOIN_CREATE, .fill_to = 2});
    play(owner, corridor_level());
    testbed_run(*state, 15 * SECOND);
    assert_int_equal(room_state_of(owner), ROOM_RUNNING);

    ask(owner, REQUEST_SPECTATE, 0);
    assert_true(testbed_await_room(owner, ROOM_COMPLETED));
}

static void an_idle_player_in_a_public_room_is_moved_to_watching_and_can_return(void **state)
{
    TestClient *idler = enter_public(*state, "Ada", MODE_COOP);
    test_client_room(idler)->next_level = corridor_level();
    TestClient *busy = enter_public(*state, "Bo", MODE_COOP);
    busy->command.move.x = -MOVE_MAX;
    testbed_run(*state, 60 * SECOND);
    assert_false(member_of(idler, busy)->is_spectator);

    testbed_run(*state, 10 * SECOND);
    assert_true(member_of(idler, busy)->is_spectator);
    assert_false(member_of(busy, busy)->is_spectator);
    assert_false(idler->view->has_avatar);

    ask(idler, REQUEST_PLAY, 0);
    testbed_run(*state, SECOND);
    assert_true(idler->view->has_avatar);
}

static void a_majority_votes_a_player_out_and_they_stay_out(void **state)
{
    TestClient *first = enter_public(*state, "Ada", MODE_COOP);
    TestClient *pest = enter_public(*state, "Mallory", MODE_COOP);
    TestClient *second = enter_public(*state, "Bo", MODE_COOP);
    ask(first, REQUEST_VOTE_KICK, test_client_number(pest));
    ask(first, REQUEST_VOTE_KICK, test_client_number(pest));
    assert_true(has_heard(second, "Ada votes to kick Mallory (1 of 2)"));
    assert_int_equal(client_state(pest->client), CLIENT_IN_ROOM);

    ask(second, REQUEST_VOTE_KICK, test_client_number(pest));

    expect_problem(pest, CLIENT_BROWSING, "voted out");
    client_join(pest->client, &(JoinRequest){.kind = JOIN_PUBLIC});
    assert_true(testbed_await_client(pest, CLIENT_IN_ROOM));
    assert_ptr_not_equal(test_client_room(pest), test_client_room(first));
}

static void chat_stays_in_its_room_and_is_limited(void **state)
{
    Testbed *testbed = *state;
    TestClient *talker = enter_private(testbed, "Ada", MODE_COOP);
    TestClient *friend = enter_private(testbed, "Bo", MODE_COOP);
    TestClient *stranger = enter_public(testbed, "Cy", MODE_COOP);
    for (int i = 0; i < 5; i++) {
        client_chat(talker->client, "100% 灯 %s");
    }
    assert_true(has_heard(friend, "100% 灯 %s"));
    assert_false(has_heard(stranger, "灯"));

    client_chat(talker->client, "one too many");
    assert_false(has_heard(friend, "one too many"));
    assert_true(has_heard(talker, "Not sent"));

    testbed_run(testbed, 10 * SECOND);
    impose(talker, SANCTION_MUTE, 0);
    client_chat(talker->client, "muted");
    assert_false(has_heard(friend, "muted"));
}

static void a_spectator_follows_any_player(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    TestClient *other = enter_private(*state, "Bo", MODE_COOP);
    TestClient *spectator =
        enter(*state, "Cy", (JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
    play(owner, corridor_level());
    assert_int_equal(spectator->view->viewer, test_client_number(owner));
    assert_null(view_find(owner->view, test_client_number(spectator)));

    ask(spectator, REQUEST_FOLLOW, test_client_number(other));
    assert_int_equal(spectator->view->viewer, test_client_number(other));

    test_client_leave(other);
    testbed_run(*state, SECOND);
    assert_int_equal(spectator->view->viewer, test_client_number(owner));
}

static void a_versus_spectator_watches_ten_seconds_late(void **state)
{
    TestClient *player = enter(*state, "Ada",
                               (JoinRequest){.kind = JOIN_CREATE,
                                             .room = "den",
                                             .mode = MODE_VERSUS,
                                             .fill_to = 2,
                                             .starts_at_once = true});
    TestClient *spectator =
        enter(*state, "Cy", (JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
    testbed_run(*state, 9 * SECOND);
    assert_int_equal(client_stats(spectator->client).snapshots, 0);

    testbed_run(player->testbed, 11 * SECOND);

    assert_in_range(player->view->tick - spectator->view->tick, 10 * TICK_RATE - 4,
                    10 * TICK_RATE + 4);
    assert_in_range(spectator->view->status.seconds_left - player->view->status.seconds_left, 9,
                    11);
}

static void draining_lets_a_game_finish_and_turns_newcomers_away(void **state)
{
    Testbed *testbed = *state;
    TestClient *player = enter_private(testbed, "Ada", MODE_COOP);
    play(player, corridor_level());
    TestClient *waiting = enter(testbed, "Bo", (JoinRequest){.kind = JOIN_CREATE});

    server_drain(testbed->server);

    expect_problem(waiting, CLIENT_CLOSED, "closing");
    expect_problem(testbed_connect(testbed, (ClientOptions){0}, FAIR), CLIENT_CLOSED,
                   "no new players");
    player->command.move.x = MOVE_MAX;
    assert_true(testbed_await_room(player, ROOM_COMPLETED));
    assert_true(testbed_await_room(player, ROOM_RUNNING));
    world_end(test_client_world(player), OUTCOME_ALL_DOWN, TEAM_NONE);
    assert_true(testbed_await_room(player, ROOM_GAME_OVER));
    ask(player, REQUEST_START_OVER, 0);
    assert_true(has_heard(player, "no new game"));
    expect_problem(player, CLIENT_CLOSED, "closing");
    assert_int_equal(server_status(testbed->server).people, 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(only_the_owner_pauses_and_ownership_passes_on),
        TESTBED_TEST(a_public_room_starts_early_when_everyone_is_ready),
        TESTBED_TEST(bots_fill_the_room_evenly_and_give_way_to_people),
        TESTBED_TEST(a_room_of_sixty_four_makes_way_for_a_spectator),
        TESTBED_TEST(bots_leave_the_lead_to_the_owner_until_they_only_watch),
        TESTBED_TEST(an_idle_player_in_a_public_room_is_moved_to_watching_and_can_return),
        TESTBED_TEST(a_majority_votes_a_player_out_and_they_stay_out),
        TESTBED_TEST(chat_stays_in_its_room_and_is_limited),
        TESTBED_TEST(a_spectator_follows_any_player),
        TESTBED_TEST(a_versus_spectator_watches_ten_seconds_late),
        TESTBED_TEST(draining_lets_a_game_finish_and_turns_newcomers_away),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
