// A high score is the server's own, is saved once, and is not lost on the way.
#include <stdlib.h>

#include "common/game/world/score.h"
#include "common/game/world/state.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/score_book.h"

typedef struct {
    Testbed *testbed;
    ScoreBook book;
} ScoreRig;

static void keep_scores(void *context, const ScoreJob *job)
{
    ScoreRig *rig = context;
    score_book_serve(&rig->book, rig->testbed->server, job);
}

static int open_rig(void **state)
{
    ScoreRig *rig = *state = NEW(ScoreRig);
    rig->testbed = testbed_new(
        &(TestbedOptions){.seed = 1, .services = {.context = rig, .scores = keep_scores}});
    return 0;
}

static int close_rig(void **state)
{
    testbed_free(((ScoreRig *)*state)->testbed);
    score_book_clear(&((ScoreRig *)*state)->book);
    free(*state);
    return 0;
}

static void lose_with(TestClient *owner, int32_t score)
{
    test_client_world(owner)->status.scores[TEAM_NONE] = score;
    world_end(test_client_world(owner), OUTCOME_ALL_DOWN, TEAM_NONE);
    testbed_run(owner->testbed, SECOND);
}

static TestClient *finish_game(ScoreRig *rig, Level *level, int32_t score)
{
    TestClient *owner =
        enter(rig->testbed, "Adèle", (JoinRequest){.kind = JOIN_CREATE, .fill_to = 2});
    play(owner, level);
    lose_with(owner, score);
    return owner;
}

static void expect_saved(const ScoreRig *rig, int count, const char *initials, int32_t score)
{
    testbed_run(rig->testbed, SECOND);
    assert_int_equal(rig->book.count, count);
    assert_string_equal(rig->book.games[count - 1].row.initials, initials);
    assert_int_equal(rig->book.games[count - 1].row.score, score);
}

static void a_couch_ranks_as_its_people_and_its_first_player_is_asked_to_sign(void **state)
{
    ScoreRig *rig = *state;
    TestClient *first = enter_private(rig->testbed, "Ada", MODE_COOP);
    ClientOptions options = {.secret = client_options(first->client).secret, .seat = 1};
    TestClient *second = testbed_connect(rig->testbed, options, FAIR);
    client_join(second->client, &(JoinRequest){JOIN_COUCH, "den", .mode = ANY_MODE});
    assert_true(testbed_await_client(second, CLIENT_IN_ROOM));
    play(first, corridor_level());
    second->command.move.x = MOVE_MAX;
    assert_true(testbed_await_room(first, ROOM_COMPLETED));
    assert_true(testbed_await_room(first, ROOM_RUNNING));
    lose_with(first, 5000);

    assert_true(client_has_high_score(first->client));
    client_send_initials(first->client, "US");

    expect_saved(rig, 1, "US", 5000);
    assert_int_equal(client_scores(first->client)->key.team_size, 2);
}

static void a_high_score_is_the_servers_own_and_is_saved_once(void **state)
{
    TestClient *owner = finish_game(*state, NULL, 5000);
    assert_true(client_has_high_score(owner->client));

    client_send_initials(owner->client, "ADAM");
    client_send_initials(owner->client, "EVE");

    expect_saved(*state, 1, "ADA", 5000);
    const ScoreTable *table = client_scores(owner->client);
    assert_true(table->key.has_bots && table->key.team_size == 2 && table->yours == 0);
    test_client_leave(owner);
    expect_saved(*state, 1, "ADA", 5000);
}

static void a_low_score_earns_no_place(void **state)
{
    ScoreRig *rig = *state;
    rig->book.better_games = SCORE_ROWS_MAX;
    TestClient *owner = finish_game(rig, NULL, 5000);
    assert_false(client_has_high_score(owner->client));
}

static void a_hosts_own_level_earns_no_place_even_after_a_reload(void **state)
{
    Error error;
    Catalogue *old =
        catalogue_open(SOURCE_DIR "/data/levels", SOURCE_DIR "/data/tiled", (Warnings){0}, &error);
    Level *own = level_retain(catalogue_find(old, "starter"));
    catalogue_close(old);
    assert_false(client_has_high_score(finish_game(*state, own, 5000)->client));
}

static void an_unsigned_score_is_saved_however_its_player_goes(void **state)
{
    ScoreRig *rig = *state;
    test_client_leave(finish_game(rig, NULL, 1000));
    expect_saved(rig, 1, "ADè", 1000);

    finish_game(rig, NULL, 2000)->conditions.loss_percent = 100;
    testbed_run(rig->testbed, 75 * SECOND);
    expect_saved(rig, 2, "ADè", 2000);

    TestClient *owner = finish_game(rig, NULL, 3000);
    ask(owner, REQUEST_START_OVER, 0);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    expect_saved(rig, 3, "ADè", 3000);
    lose_with(owner, 4000);

    server_shut_down(rig->testbed->server, "Good night.");
    expect_saved(rig, 4, "ADè", 4000);
}

static void a_score_outlasts_trouble_with_the_disk(void **state)
{
    ScoreRig *rig = *state;
    rig->book.is_failing = true;
    TestClient *owner = finish_game(rig, NULL, 5000);
    assert_true(client_has_high_score(owner->client));
    client_send_initials(owner->client, "ONE");
    expect_problem(owner, CLIENT_IN_ROOM, "the disk is full");
    expect_saved(rig, 1, "ONE", 5000);
}

static void the_initials_last_chosen_sign_an_unsigned_game(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = testbed_connect(rig->testbed, (ClientOptions){.initials = "WSD"}, FAIR);
    client_join(owner->client, &(JoinRequest){.kind = JOIN_CREATE});
    play(owner, NULL);
    lose_with(owner, 1000);
    expect_saved(rig, 1, "WSD", 1000);

    client_send_initials(owner->client, "NEW");
    ask(owner, REQUEST_START_OVER, 0);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    lose_with(owner, 2000);
    expect_saved(rig, 2, "NEW", 2000);
}

static void a_game_that_ends_while_its_player_is_away_is_offered_on_their_return(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = enter_private(rig->testbed, "Ada", MODE_COOP);
    enter(rig->testbed, "Bo",
          (JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
    play(owner, corridor_level());
    owner->conditions.loss_percent = 100;
    testbed_run(rig->testbed, 12 * SECOND);

    lose_with(owner, 5000);
    owner->conditions.loss_percent = 0;
    testbed_run(rig->testbed, 4 * SECOND);

    assert_true(client_has_high_score(owner->client));
}

static void earn(TestClient *test_client, int points)
{
    score_award(test_client_world(test_client), test_client_number(test_client), points);
    testbed_run(test_client->testbed, 100 * MILLISECOND);
}

static void end_level(TestClient *test_client, Outcome outcome)
{
    test_client_world(test_client)->status.seconds_left = 0;
    world_end(test_client_world(test_client), outcome, TEAM_NONE);
    testbed_run(test_client->testbed, SECOND);
}

// A game on its second level, with 500 points from the first and 200 from this.
static TestClient *game_under_way(ScoreRig *rig)
{
    TestClient *owner = enter_private(rig->testbed, "Ada", MODE_COOP);
    play(owner, NULL);
    earn(owner, 500);
    end_level(owner, OUTCOME_ALL_LIT);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    earn(owner, 200);
    return owner;
}

static void a_completed_level_is_saved_at_once(void **state)
{
    game_under_way(*state);
    expect_saved(*state, 1, "ADA", 500);
}

static void a_score_is_kept_however_its_game_ends(void **state)
{
    ScoreRig *rig = *state;
    Server *server = rig->testbed->server;
    test_client_leave(game_under_way(rig));
    expect_saved(rig, 1, "ADA", 700);

    TestClient *owner = game_under_way(rig);
    ask(owner, REQUEST_PAUSE, 0);
    ask(owner, REQUEST_START_OVER, 0);
    expect_saved(rig, 2, "ADA", 700);
    test_client_leave(owner);
    testbed_run(rig->testbed, SECOND);

    owner = game_under_way(rig);
    assert_true(server_change_level(server, "den", "coop-5", &(Error){0}));
    expect_saved(rig, 3, "ADA", 700);
    test_client_leave(owner);
    testbed_run(rig->testbed, SECOND);

    game_under_way(rig)->conditions.loss_percent = 100;
    testbed_run(rig->testbed, 75 * SECOND);
    expect_saved(rig, 4, "ADA", 700);

    game_under_way(rig);
    server_shut_down(server, "Good night.");
    expect_saved(rig, 5, "ADA", 700);
}

static void a_drain_is_announced_and_lets_the_game_go_on_to_its_end(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = game_under_way(rig);
    server_drain(rig->testbed->server);
    assert_true(has_heard(owner, "The server is closing"));

    end_level(owner, OUTCOME_ALL_LIT);
    assert_true(testbed_await_room(owner, ROOM_RUNNING));
    earn(owner, 100);
    rig->testbed->server->draining_since -= 900 * SECOND;
    expect_problem(owner, CLIENT_CLOSED, "closing");
    expect_saved(rig, 1, "ADA", 800);
}

static void watching_costs_a_player_neither_their_score_nor_the_teams(void **state)
{
    TestClient *owner = game_under_way(*state);
    ask(owner, REQUEST_SPECTATE, 0);
    testbed_run(owner->testbed, 16 * SECOND);
    ask(owner, REQUEST_PLAY, 0);
    assert_true(world_player_score(test_client_world(owner), test_client_number(owner)) >= 700);

    ask(owner, REQUEST_SPECTATE, 0);
    int32_t score = world_status(test_client_world(owner))->scores[TEAM_NONE];
    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    expect_saved(*state, 1, "ADA", score);
    assert_true(client_has_high_score(owner->client));
}

static void what_bots_earn_while_nobody_plays_is_not_ranked(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = game_under_way(rig);
    ask(owner, REQUEST_SPECTATE, 0);
    ask(owner, REQUEST_FILL_TO, 2);
    testbed_run(rig->testbed, 10 * SECOND);
    assert_true(world_status(test_client_world(owner))->scores[TEAM_NONE] > 700);

    test_client_leave(owner);
    expect_saved(rig, 1, "ADA", 700);
}

static TestClient *long_solo_game(ScoreRig *rig)
{
    TestClient *owner = enter_private(rig->testbed, "Ada", MODE_COOP);
    play(owner, corridor_level());
    earn(owner, 9000);
    testbed_run(rig->testbed, 30 * SECOND);
    return owner;
}

static void a_passer_by_changes_neither_the_table_nor_the_difficulty(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = long_solo_game(rig);
    int32_t team_size = test_client_world(owner)->setup.team_size;
    TestClient *passer = enter_private(rig->testbed, "Bo", MODE_COOP);
    testbed_run(rig->testbed, SECOND);
    assert_non_null(world_avatar(test_client_world(owner), test_client_number(passer)));
    test_client_leave(passer);

    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    assert_int_equal(rig->book.games[0].key.team_size, 1);
    assert_int_equal(test_client_world(owner)->setup.team_size, team_size);
}

static void friends_who_leave_before_the_end_still_count_for_the_table(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = long_solo_game(rig);
    ask(owner, REQUEST_FILL_TO, 2);
    testbed_run(rig->testbed, 4 * SECOND);
    ask(owner, REQUEST_FILL_TO, 0);
    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    assert_int_equal(rig->book.games[0].key.team_size, 2);
    assert_true(rig->book.games[0].key.has_bots);
}

static void a_newcomer_does_not_sign_the_game_of_someone_who_left(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner = long_solo_game(rig);
    TestClient *newcomer = enter_private(rig->testbed, "Bo", MODE_COOP);
    testbed_run(rig->testbed, SECOND);
    test_client_leave(owner);
    earn(newcomer, 90);
    int32_t score = world_status(test_client_world(newcomer))->scores[TEAM_NONE];

    end_level(newcomer, OUTCOME_CLOCK_EXPIRED);
    expect_saved(rig, 1, "ADA", score);
    assert_false(client_has_high_score(newcomer->client));
}

static void a_row_shows_where_its_game_began(void **state)
{
    ScoreRig *rig = *state;
    TestClient *owner =
        enter(rig->testbed, "Ada", (JoinRequest){.kind = JOIN_CREATE, .stage = 9999});
    play(owner, NULL);
    lose_with(owner, 490);
    assert_int_equal(rig->book.games[0].row.first_stage, 9999);
    assert_int_equal(rig->book.games[0].row.stage, 9999);
}

static void a_room_pinned_to_a_level_is_neither_quick_play_nor_the_campaign(void **state)
{
    ScoreRig *rig = *state;
    TestClient *pinner =
        enter(rig->testbed, "Bo", (JoinRequest){.kind = JOIN_PUBLIC, .level = "coop-1"});
    assert_ptr_not_equal(test_client_room(enter_public(rig->testbed, "Ada", ANY_MODE)),
                         test_client_room(pinner));

    assert_true(testbed_await_room(pinner, ROOM_RUNNING));
    lose_with(pinner, 400000);
    assert_int_equal(rig->book.count, 0);
}

#define SCORE_RIG_TEST(name) cmocka_unit_test_setup_teardown(name, open_rig, close_rig)

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCORE_RIG_TEST(a_high_score_is_the_servers_own_and_is_saved_once),
        SCORE_RIG_TEST(a_couch_ranks_as_its_people_and_its_first_player_is_asked_to_sign),
        SCORE_RIG_TEST(a_low_score_earns_no_place),
        SCORE_RIG_TEST(a_hosts_own_level_earns_no_place_even_after_a_reload),
        SCORE_RIG_TEST(an_unsigned_score_is_saved_however_its_player_goes),
        SCORE_RIG_TEST(a_score_outlasts_trouble_with_the_disk),
        SCORE_RIG_TEST(the_initials_last_chosen_sign_an_unsigned_game),
        SCORE_RIG_TEST(a_game_that_ends_while_its_player_is_away_is_offered_on_their_return),
        SCORE_RIG_TEST(a_completed_level_is_saved_at_once),
        SCORE_RIG_TEST(a_score_is_kept_however_its_game_ends),
        SCORE_RIG_TEST(a_drain_is_announced_and_lets_the_game_go_on_to_its_end),
        SCORE_RIG_TEST(watching_costs_a_player_neither_their_score_nor_the_teams),
        SCORE_RIG_TEST(what_bots_earn_while_nobody_plays_is_not_ranked),
        SCORE_RIG_TEST(a_passer_by_changes_neither_the_table_nor_the_difficulty),
        SCORE_RIG_TEST(friends_who_leave_before_the_end_still_count_for_the_table),
        SCORE_RIG_TEST(a_newcomer_does_not_sign_the_game_of_someone_who_left),
        SCORE_RIG_TEST(a_row_shows_where_its_game_began),
        SCORE_RIG_TEST(a_room_pinned_to_a_level_is_neither_quick_play_nor_the_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
