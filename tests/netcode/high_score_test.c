// A high score is the server's own, is saved once, and is not lost on the way.
#include <stdlib.h>

#include "common/world/state.h"
#include "tests/netcode/fixture.h"

typedef struct {
    Troupe *troupe;
    bool is_failing;
    int saved;
    ScoreTable table;
} Desk;

static void keep_scores(void *context, const ScoreJob *job)
{
    Desk *desk = context;
    Server *server = desk->troupe->server;
    if (desk->is_failing) {
        server_scores_done(server, job, NULL, &(Error){"the disk is full"});
        return;
    }
    desk->table.yours = job->has_row ? desk->saved : -1;
    if (job->has_row) {
        desk->table.rows[desk->saved++] = job->row;
        desk->table.count = max_int(desk->table.count, desk->saved);
    }
    server_scores_done(server, job, &desk->table, NULL);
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
    assert_int_equal(desk->saved, count);
    assert_string_equal(desk->table.rows[count - 1].initials, initials);
    assert_int_equal(desk->table.rows[count - 1].score, score);
}

static void a_high_score_is_the_servers_own_and_is_saved_once(void **state)
{
    Visitor *owner = finish_game(*state, NULL, 5000);
    assert_true(client_has_high_score(owner->client));

    client_send_initials(owner->client, "ADAM");
    client_send_initials(owner->client, "EVE");

    expect_saved(*state, 1, "ADA", 5000);
    const ScoreTable *table = client_scores(owner->client);
    assert_true(table->rows[0].had_bots && table->team_size == 2 && table->yours == 0);
    visitor_leave(owner);
    expect_saved(*state, 1, "ADA", 5000);
}

static void a_low_score_earns_no_place(void **state)
{
    Desk *desk = *state;
    desk->table.count = SCORE_ROWS_MAX;
    desk->table.rows[SCORE_ROWS_MAX - 1].score = 9000;
    Visitor *owner = finish_game(desk, NULL, 5000);
    assert_false(client_has_high_score(owner->client));

    visitor_leave(owner);
    troupe_run(desk->troupe, SECOND);
    assert_int_equal(desk->saved, 0);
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
    lose_with(owner, 4000);
    expect_saved(desk, 3, "ADè", 3000);

    server_shut_down(desk->troupe->server, "Good night.");
    expect_saved(desk, 4, "ADè", 4000);
}

static void a_score_outlasts_trouble_with_the_disk(void **state)
{
    Desk *desk = *state;
    desk->is_failing = true;
    Visitor *owner = finish_game(desk, NULL, 5000);
    assert_true(client_has_high_score(owner->client));
    client_send_initials(owner->client, "ONE");
    expect_problem(owner, CLIENT_IN_ROOM, "the disk is full");
    assert_true(client_has_high_score(owner->client));

    desk->is_failing = false;
    client_send_initials(owner->client, "TWO");

    expect_saved(desk, 1, "TWO", 5000);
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
        DESK_TEST(a_game_that_ends_while_its_player_is_away_is_offered_on_their_return),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
