// Choosing what a room plays, by its owner's word or by vote, and what it is told afterwards.
#include "common/game/world/state.h"
#include "server/room/awards.h"
#include "tests/netcode/fixture.h"

static int value_of(const TestClient *test_client, Setting setting)
{
    return client_room(test_client->client)->settings[setting].value;
}

static LevelCard card_of(TestClient *test_client, CardKey key)
{
    client_card(test_client->client, key);
    testbed_run(test_client->testbed, 300 * MILLISECOND);
    assert_non_null(client_card(test_client->client, key));
    return *client_card(test_client->client, key);
}

static void end_round(TestClient *test_client, Outcome outcome, Team winner)
{
    assert_true(testbed_await_room(test_client, ROOM_RUNNING));
    testbed_run(test_client->testbed, SECOND);
    world_end(test_client_world(test_client), outcome, winner);
    testbed_run(test_client->testbed, 300 * MILLISECOND);
}

static void an_owner_changes_the_game_and_nobody_leaves(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    TestClient *guest = enter_private(*state, "Bo", MODE_COOP);
    ask(guest, REQUEST_MODE, MODE_TILT);
    assert_int_equal(value_of(guest, SETTING_MODE), MODE_COOP);

    ask(owner, REQUEST_MODE, MODE_VERSUS);
    ask(owner, REQUEST_LEVEL, 1);
    ask(owner, REQUEST_DIFFICULTY, DIFFICULTY_HARD);
    LevelCard card = card_of(guest, (CardKey){MODE_VERSUS, value_of(guest, SETTING_LEVEL)});
    ask(owner, REQUEST_START, 0);

    assert_true(testbed_await_room(guest, ROOM_RUNNING));
    assert_string_equal(client_level(guest->client)->info.title, card.title);
    assert_int_equal(card.stage, 1);
    assert_int_equal(guest->view->status.difficulty, DIFFICULTY_HARD);
    assert_int_equal(member_of(owner, guest)->team + member_of(guest, guest)->team,
                     TEAM_SUN + TEAM_MOON);
    assert_int_equal(client_room(guest->client)->summary.bots, 2);
}

static void nothing_is_changed_in_mid_game(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    play(owner, corridor_level());
    Room *room = test_client_room(owner);
    ask(owner, REQUEST_DIFFICULTY, DIFFICULTY_HARD);
    ask(owner, REQUEST_LEVEL, 3);
    ask(owner, REQUEST_MODE, MODE_TILT);
    assert_true(room->difficulty == DIFFICULTY_NORMAL && room->stage == 0 &&
                room->settings.mode == MODE_COOP);
}

static void a_mode_that_would_not_hold_everyone_is_refused(void **state)
{
    TestClient *owner = enter_private(*state, "Ada", MODE_COOP);
    for (int i = 0; i < mode_at(MODE_TILT)->players_max; i++) {
        enter_private(*state, "Bo", MODE_COOP);
    }
    ask(owner, REQUEST_MODE, MODE_TILT);
    assert_true(has_heard(owner, "Tilt is for up to"));
    assert_int_equal(value_of(owner, SETTING_MODE), MODE_COOP);
}

static void a_vote_leaves_a_room_no_name_that_belies_its_mode(void **state)
{
    TestClient *ada = enter_public(*state, "Ada", MODE_COOP);
    ask(ada, REQUEST_MODE, MODE_VERSUS);
    assert_int_equal(value_of(ada, SETTING_MODE), MODE_VERSUS);
    assert_null(strstr(client_room(ada->client)->summary.name, mode_at(MODE_COOP)->title));
}

static void an_address_has_one_vote(void **state)
{
    TestClient *ada = enter_public(*state, "Ada", MODE_COOP);
    ask(ada, REQUEST_DIFFICULTY, DIFFICULTY_EASY);
    TestClient *bo = enter_public(*state, "Bo", MODE_COOP);
    TestClient *twin =
        enter_beside(bo, "Twin", (JoinRequest){.kind = JOIN_PUBLIC, .mode = MODE_COOP});

    ask(bo, REQUEST_DIFFICULTY, DIFFICULTY_HARD);
    ask(twin, REQUEST_DIFFICULTY, DIFFICULTY_HARD);
    testbed_run(*state, SECOND);
    assert_int_equal(value_of(ada, SETTING_DIFFICULTY), DIFFICULTY_EASY);
    assert_true(has_heard(ada, "Twin votes for hard"));

    ask(enter_public(*state, "Cy", MODE_COOP), REQUEST_DIFFICULTY, DIFFICULTY_HARD);
    assert_int_equal(value_of(ada, SETTING_DIFFICULTY), DIFFICULTY_HARD);
    assert_int_equal(client_room(ada->client)->settings[SETTING_DIFFICULTY].votes, 2);
}

static void voting_cannot_hold_a_room_up(void **state)
{
    TestClient *ada = enter_public(*state, "Ada", MODE_COOP);
    int asked = 0;
    while (room_state_of(ada) == ROOM_LOBBY && asked < 200) {
        ask(ada, REQUEST_MODE, asked++ % 3);
    }
    assert_in_range(asked, 90, 110); // Five a second.
}

static void a_standing_room_keeps_to_what_its_host_set(void **state)
{
    Testbed *testbed = *state;
    ServerSettings settings = testbed_settings();
    settings.rooms[settings.room_count++] =
        (RoomSettings){.name = "Hall", .fixed_difficulty = DIFFICULTY_HARD + 1};
    server_reconfigure(testbed->server, &settings, testbed->catalogue);
    TestClient *ada = enter_public(testbed, "Ada", ANY_MODE);
    const Room *room = test_client_room(ada);

    ask(ada, REQUEST_LEVEL, 2);
    ask(ada, REQUEST_DIFFICULTY, DIFFICULTY_EASY);
    ask(ada, REQUEST_MODE, MODE_VERSUS);
    ask(ada, REQUEST_FILL_TO, 4);

    assert_true(testbed_await_room(ada, ROOM_RUNNING));
    assert_int_equal(ada->view->status.difficulty, DIFFICULTY_HARD);
    assert_true(room->settings.mode == MODE_COOP && room->stage == 2 && !room->bots);
    test_client_leave(ada);
    testbed_run(testbed, 2 * SECOND);
    assert_int_equal(room->stage, 0);
}

static void no_two_people_wear_one_colour_and_a_bot_gives_way(void **state)
{
    TestClient *ada = enter_private(*state, "Ada", MODE_COOP);
    TestClient *bo = enter_private(*state, "Bo", MODE_COOP);
    ask(ada, REQUEST_FILL_TO, 3);
    const Member *members = client_roster(bo->client)->members;

    ask(bo, REQUEST_COLOUR, members[0].colour);
    assert_int_equal(members[1].colour, 2);
    ask(bo, REQUEST_COLOUR, members[2].colour);
    assert_true(members[1].colour == 3 && members[2].colour == 2);
}

static void a_latecomer_sees_an_outfit_and_an_impossible_one_is_ignored(void **state)
{
    TestClient *ada = enter_private(*state, "Ada", MODE_COOP);
    ask(ada, REQUEST_HAT, 3);
    ask(ada, REQUEST_LAMP, OUTFIT_ID_MAX);
    ask(ada, REQUEST_HAT, OUTFIT_ID_MAX + 1);
    TestClient *bo = enter_private(*state, "Bo", MODE_COOP);
    ask(bo, REQUEST_LAMP, 2);

    assert_int_equal(member_of(ada, bo)->outfit.hat, 3);
    assert_int_equal(member_of(ada, bo)->outfit.lamp, OUTFIT_ID_MAX);
    assert_int_equal(member_of(bo, ada)->outfit.hat, 0);
    assert_int_equal(member_of(bo, ada)->outfit.lamp, 2);
}

static void a_new_name_takes_in_mid_game_but_cannot_be_anothers(void **state)
{
    TestClient *ada = enter_private(*state, "Ada", MODE_COOP);
    TestClient *bo = enter_private(*state, "Bo", MODE_COOP);
    play(ada, corridor_level());
    client_rename(bo->client, "Ada");
    assert_true(has_heard(ada, "Bo is now called Ada 2."));
    assert_string_equal(member_of(bo, ada)->name, "Ada 2");
}

static void everyone_has_a_result_and_only_winners_have_medals(void **state)
{
    TestClient *ada = enter(*state, "Ada",
                            (JoinRequest){.kind = JOIN_CREATE,
                                          .room = "den",
                                          .mode = MODE_VERSUS,
                                          .fill_to = 30,
                                          .starts_at_once = true});
    end_round(ada, OUTCOME_WON, TEAM_SUN);
    TestClient *late = enter_private(*state, "Bo", MODE_VERSUS);

    const Results *results = client_results(late->client);
    assert_string_equal(results->level_id, client_level(ada->client)->info.name);
    FOR_EACH_PLAYER (player, room_players(test_client_room(ada))) {
        bool has_played = player != test_client_number(late);
        bool has_won = has_played && test_client_room(ada)->seats[player]->team == TEAM_SUN;
        assert_int_equal(results->players[player].has_played, has_played);
        assert_int_equal(results->players[player].medals, has_won ? MEDALS_ALL : 0);
    }
}

static void the_next_round_comes_once_everyone_is_ready(void **state)
{
    TestClient *ada = enter_public(*state, "Ada", MODE_VERSUS);
    TestClient *bo = enter_public(*state, "Bo", MODE_VERSUS);
    end_round(ada, OUTCOME_CLOCK_EXPIRED, TEAM_NONE);
    ask(ada, REQUEST_READY, 1);
    assert_int_equal(room_state_of(ada), ROOM_GAME_OVER);
    ask(bo, REQUEST_READY, 1);
    testbed_run(*state, SECOND);
    assert_int_equal(room_state_of(ada), ROOM_COUNTDOWN);
    assert_int_equal(client_room(ada->client)->stage, 1);
}

TEST(awards_go_to_the_best_and_differ)
{
    Result ace = {.tally = {.lanterns = 9, .revives = 4, .embers = 90}};
    Result second = {.tally = {.lanterns = 8, .revives = 1}};
    Result idler = {0};
    awards_give((Result *[]){&idler, &second, &ace}, 3);
    assert_int_equal(ace.award, AWARD_LIGHTBRINGER);
    assert_int_equal(second.award, AWARD_GUARDIAN);
    assert_int_equal(idler.award, AWARD_GOOD_COMPANY);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        TESTBED_TEST(an_owner_changes_the_game_and_nobody_leaves),
        TESTBED_TEST(nothing_is_changed_in_mid_game),
        TESTBED_TEST(a_mode_that_would_not_hold_everyone_is_refused),
        TESTBED_TEST(a_vote_leaves_a_room_no_name_that_belies_its_mode),
        TESTBED_TEST(an_address_has_one_vote),
        TESTBED_TEST(voting_cannot_hold_a_room_up),
        TESTBED_TEST(a_standing_room_keeps_to_what_its_host_set),
        TESTBED_TEST(no_two_people_wear_one_colour_and_a_bot_gives_way),
        TESTBED_TEST(a_latecomer_sees_an_outfit_and_an_impossible_one_is_ignored),
        TESTBED_TEST(a_new_name_takes_in_mid_game_but_cannot_be_anothers),
        TESTBED_TEST(everyone_has_a_result_and_only_winners_have_medals),
        TESTBED_TEST(the_next_round_comes_once_everyone_is_ready),
        cmocka_unit_test(awards_go_to_the_best_and_differ),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
