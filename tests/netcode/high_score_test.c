// A high score is the server's own, is saved once, and is not lost on the way.
#include <stdlib.h>

#include "common/world/score.h"
#include "common/world/state.h"
#include "tests/netcode/fixture.h"
#include "tests/netcode/score_book.h"

typedef struct {
    Troupe *troupe;
    ScoreBook book;
} Desk;

static void keep_scores(void *context, const ScoreJob *job)
{
    Desk *desk = context;
    score_book_serve(&desk->book, desk->troupe->server, job);
}

static int open_desk(void **state)
{
    Desk *desk = *state = NEW(Desk);
    desk->troupe = troupe_new(
        &(TroupeOptions){.seed = 1, .services = {.context = desk, .scores = keep_scores}});
    return 0;
}

static int close_desk(void **state)
{
    troupe_free(((Desk *)*state)->troupe);
    score_book_clear(&((Desk *)*state)->book);
    free(*state);
    return 0;
}

static void lose_with(Visitor *owner, int32_t score)
{
    visitor_world(owner)->status.scores[TEAM_NONE] = score;
    world_end(visitor_world(owner), OUTCOME_ALL_DOWN, TEAM_NONE);
    troupe_run(owner->troupe, SECOND);
}

static Visitor *finish_game(Desk *desk, Level *level, int32_t score)
{
    Visitor *owner = enter(desk->troupe, "Adèle", (JoinRequest){.kind = JOIN_CREATE, .fill_to = 2});
    play(owner, level);
    lose_with(owner, score);
    return owner;
}

static void expect_saved(const Desk *desk, int count, const char *initials, int32_t score)
{
    troupe_run(desk->troupe, SECOND);
    assert_int_equal(desk->book.count, count);
    assert_string_equal(desk->book.games[count - 1].row.initials, initials);
    assert_int_equal(desk->book.games[count - 1].row.score, score);
}

static void a_high_score_is_the_servers_own_and_is_saved_once(void **state)
{
    Visitor *owner = finish_game(*state, NULL, 5000);
    assert_true(client_has_high_score(owner->client));

    client_send_initials(owner->client, "ADAM");
    client_send_initials(owner->client, "EVE");

    expect_saved(*state, 1, "ADA", 5000);
    const ScoreTable *table = client_scores(owner->client);
    assert_true(table->key.has_bots && table->key.team_size == 2 && table->yours == 0);
    visitor_leave(owner);
    expect_saved(*state, 1, "ADA", 5000);
}

static void a_low_score_earns_no_place(void **state)
{
    Desk *desk = *state;
    desk->book.better_games = SCORE_ROWS_MAX;
    Visitor *owner = finish_game(desk, NULL, 5000);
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
    Desk *desk = *state;
    visitor_leave(finish_game(desk, NULL, 1000));
    expect_saved(desk, 1, "ADè", 1000);

    finish_game(desk, NULL, 2000)->weather.loss_percent = 100;
    troupe_run(desk->troupe, 75 * SECOND);
    expect_saved(desk, 2, "ADè", 2000);

    Visitor *owner = finish_game(desk, NULL, 3000);
    ask(owner, REQUEST_START_OVER, 0);
    assert_true(troupe_await_room(owner, ROOM_RUNNING));
    expect_saved(desk, 3, "ADè", 3000);
    lose_with(owner, 4000);

    server_shut_down(desk->troupe->server, "Good night.");
    expect_saved(desk, 4, "ADè", 4000);
}

static void a_score_outlasts_trouble_with_the_disk(void **state)
{
    Desk *desk = *state;
    desk->book.is_failing = true;
    Visitor *owner = finish_game(desk, NULL, 5000);
    assert_true(client_has_high_score(owner->client));
    client_send_initials(owner->client, "ONE");
    expect_problem(owner, CLIENT_IN_ROOM, "the disk is full");
    expect_saved(desk, 1, "ONE", 5000);
}

static void the_initials_last_chosen_sign_an_unsigned_game(void **state)
{
    Desk *desk = *state;
    Visitor *owner = troupe_connect(desk->troupe, (ClientOptions){.initials = "WSD"}, FAIR);
    client_join(owner->client, &(JoinRequest){.kind = JOIN_CREATE});
    play(owner, NULL);
    lose_with(owner, 1000);
    expect_saved(desk, 1, "WSD", 1000);

    client_send_initials(owner->client, "NEW");
    ask(owner, REQUEST_START_OVER, 0);
    assert_true(troupe_await_room(owner, ROOM_RUNNING));
    lose_with(owner, 2000);
    expect_saved(desk, 2, "NEW", 2000);
}

static void a_game_that_ends_while_its_player_is_away_is_offered_on_their_return(void **state)
{
    Desk *desk = *state;
    Visitor *owner = enter_private(desk->troupe, "Ada", MODE_COOP);
    enter(desk->troupe, "Bo",
          (JoinRequest){.kind = JOIN_NAMED, .room = "den", .is_spectator = true});
    play(owner, corridor_level());
    owner->weather.loss_percent = 100;
    troupe_run(desk->troupe, 12 * SECOND);

    lose_with(owner, 5000);
    owner->weather.loss_percent = 0;
    troupe_run(desk->troupe, 4 * SECOND);

    assert_true(client_has_high_score(owner->client));
}

static void earn(Visitor *visitor, int points)
{
    score_award(visitor_world(visitor), visitor_number(visitor), points);
    troupe_run(visitor->troupe, 100 * MILLISECOND);
}

static void end_level(Visitor *visitor, Outcome outcome)
{
    visitor_world(visitor)->status.seconds_left = 0;
    world_end(visitor_world(visitor), outcome, TEAM_NONE);
    troupe_run(visitor->troupe, SECOND);
}

// A game on its second level, with 500 points from the first and 200 from this.
static Visitor *game_under_way(Desk *desk)
{
    Visitor *owner = enter_private(desk->troupe, "Ada", MODE_COOP);
    play(owner, NULL);
    earn(owner, 500);
    end_level(owner, OUTCOME_ALL_LIT);
    assert_true(troupe_await_room(owner, ROOM_RUNNING));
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
    Desk *desk = *state;
    Server *server = desk->troupe->server;
    visitor_leave(game_under_way(desk));
    expect_saved(desk, 1, "ADA", 700);

    Visitor *owner = game_under_way(desk);
    ask(owner, REQUEST_PAUSE, 0);
    ask(owner, REQUEST_START_OVER, 0);
    expect_saved(desk, 2, "ADA", 700);
    visitor_leave(owner);
    troupe_run(desk->troupe, SECOND);

    owner = game_under_way(desk);
    assert_true(server_change_level(server, "den", "coop-5", &(Error){0}));
    expect_saved(desk, 3, "ADA", 700);
    visitor_leave(owner);
    troupe_run(desk->troupe, SECOND);

    game_under_way(desk)->weather.loss_percent = 100;
    troupe_run(desk->troupe, 75 * SECOND);
    expect_saved(desk, 4, "ADA", 700);

    game_under_way(desk);
    server_shut_down(server, "Good night.");
    expect_saved(desk, 5, "ADA", 700);
}

static void a_drain_is_announced_and_lets_the_game_go_on_to_its_end(void **state)
{
    Desk *desk = *state;
    Visitor *owner = game_under_way(desk);
    server_drain(desk->troupe->server);
    assert_true(has_heard(owner, "The server is closing"));

    end_level(owner, OUTCOME_ALL_LIT);
    assert_true(troupe_await_room(owner, ROOM_RUNNING));
    earn(owner, 100);
    desk->troupe->server->draining_since -= 900 * SECOND;
    expect_problem(owner, CLIENT_CLOSED, "closing");
    expect_saved(desk, 1, "ADA", 800);
}

static void watching_costs_a_player_neither_their_score_nor_the_teams(void **state)
{
    Visitor *owner = game_under_way(*state);
    ask(owner, REQUEST_SPECTATE, 0);
    troupe_run(owner->troupe, 16 * SECOND);
    ask(owner, REQUEST_PLAY, 0);
    assert_true(world_player_score(visitor_world(owner), visitor_number(owner)) >= 700);

    ask(owner, REQUEST_SPECTATE, 0);
    int32_t score = world_status(visitor_world(owner))->scores[TEAM_NONE];
    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    expect_saved(*state, 1, "ADA", score);
    assert_true(client_has_high_score(owner->client));
}

static void what_bots_earn_while_nobody_plays_is_not_ranked(void **state)
{
    Desk *desk = *state;
    Visitor *owner = game_under_way(desk);
    ask(owner, REQUEST_SPECTATE, 0);
    ask(owner, REQUEST_FILL_TO, 2);
    troupe_run(desk->troupe, 10 * SECOND);
    assert_true(world_status(visitor_world(owner))->scores[TEAM_NONE] > 700);

    visitor_leave(owner);
    expect_saved(desk, 1, "ADA", 700);
}

static Visitor *long_solo_game(Desk *desk)
{
    Visitor *owner = enter_private(desk->troupe, "Ada", MODE_COOP);
    play(owner, corridor_level());
    earn(owner, 9000);
    troupe_run(desk->troupe, 30 * SECOND);
    return owner;
}

static void a_passer_by_changes_neither_the_table_nor_the_difficulty(void **state)
{
    Desk *desk = *state;
    Visitor *owner = long_solo_game(desk);
    int32_t clock = world_status(visitor_world(owner))->seconds_total;
    Visitor *passer = enter_private(desk->troupe, "Bo", MODE_COOP);
    troupe_run(desk->troupe, SECOND);
    assert_non_null(world_avatar(visitor_world(owner), visitor_number(passer)));
    visitor_leave(passer);

    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    assert_int_equal(desk->book.games[0].key.team_size, 1);
    assert_int_equal(world_status(visitor_world(owner))->seconds_total, clock);
}

static void friends_who_leave_before_the_end_still_count_for_the_table(void **state)
{
    Desk *desk = *state;
    Visitor *owner = long_solo_game(desk);
    ask(owner, REQUEST_FILL_TO, 2);
    troupe_run(desk->troupe, 4 * SECOND);
    ask(owner, REQUEST_FILL_TO, 0);
    end_level(owner, OUTCOME_CLOCK_EXPIRED);
    assert_int_equal(desk->book.games[0].key.team_size, 2);
    assert_true(desk->book.games[0].key.has_bots);
}

static void a_newcomer_does_not_sign_the_game_of_someone_who_left(void **state)
{
    Desk *desk = *state;
    Visitor *owner = long_solo_game(desk);
    Visitor *newcomer = enter_private(desk->troupe, "Bo", MODE_COOP);
    troupe_run(desk->troupe, SECOND);
    visitor_leave(owner);
    earn(newcomer, 90);
    int32_t score = world_status(visitor_world(newcomer))->scores[TEAM_NONE];

    end_level(newcomer, OUTCOME_CLOCK_EXPIRED);
    expect_saved(desk, 1, "ADA", score);
    assert_false(client_has_high_score(newcomer->client));
}

static void a_row_shows_where_its_game_began(void **state)
{
    Desk *desk = *state;
    Visitor *owner = enter(desk->troupe, "Ada", (JoinRequest){.kind = JOIN_CREATE, .stage = 9999});
    play(owner, NULL);
    lose_with(owner, 490);
    assert_int_equal(desk->book.games[0].row.first_stage, 9999);
    assert_int_equal(desk->book.games[0].row.stage, 9999);
}

static void a_room_pinned_to_a_level_is_neither_quick_play_nor_the_campaign(void **state)
{
    Desk *desk = *state;
    Visitor *pinner =
        enter(desk->troupe, "Bo", (JoinRequest){.kind = JOIN_PUBLIC, .level = "coop-1"});
    assert_ptr_not_equal(visitor_room(enter_public(desk->troupe, "Ada", ANY_MODE)),
                         visitor_room(pinner));

    assert_true(troupe_await_room(pinner, ROOM_RUNNING));
    lose_with(pinner, 400000);
    assert_int_equal(desk->book.count, 0);
}

#define DESK_TEST(name) cmocka_unit_test_setup_teardown(name, open_desk, close_desk)

int main(void)
{
    const struct CMUnitTest tests[] = {
        DESK_TEST(a_high_score_is_the_servers_own_and_is_saved_once),
        DESK_TEST(a_low_score_earns_no_place),
        DESK_TEST(a_hosts_own_level_earns_no_place_even_after_a_reload),
        DESK_TEST(an_unsigned_score_is_saved_however_its_player_goes),
        DESK_TEST(a_score_outlasts_trouble_with_the_disk),
        DESK_TEST(the_initials_last_chosen_sign_an_unsigned_game),
        DESK_TEST(a_game_that_ends_while_its_player_is_away_is_offered_on_their_return),
        DESK_TEST(a_completed_level_is_saved_at_once),
        DESK_TEST(a_score_is_kept_however_its_game_ends),
        DESK_TEST(a_drain_is_announced_and_lets_the_game_go_on_to_its_end),
        DESK_TEST(watching_costs_a_player_neither_their_score_nor_the_teams),
        DESK_TEST(what_bots_earn_while_nobody_plays_is_not_ranked),
        DESK_TEST(a_passer_by_changes_neither_the_table_nor_the_difficulty),
        DESK_TEST(friends_who_leave_before_the_end_still_count_for_the_table),
        DESK_TEST(a_newcomer_does_not_sign_the_game_of_someone_who_left),
        DESK_TEST(a_row_shows_where_its_game_began),
        DESK_TEST(a_room_pinned_to_a_level_is_neither_quick_play_nor_the_campaign),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
