// A high score is the server's own, is saved once, and is not lost on the way.
#include <stdlib.h>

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
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
