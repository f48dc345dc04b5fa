// What the real client shows and saves when a game is over.
#include <stdlib.h>

#include "client/net/state.h"
#include "client/screens/flow.h"
#include "common/base/text.h"
#include "tests/client/virtual_input.h"

static void win_a_level(Rig *rig, int stage)
{
    JoinRequest join = {.kind = JOIN_CREATE, .stage = stage, .starts_at_once = true};
    flow_start_session(rig->context, (SessionPlan){VENUE_REMOTE, FAR_SERVER, .join = join});
    rig_await_room(rig, ROOM_RUNNING);
    hold(rig, KEY(D), true);
    rig_await(rig, SCREEN_LEVEL_COMPLETED);
    hold(rig, KEY(D), false);
}

// Wins the eighth level, and runs out of time on the ninth.
static void play_a_game(Rig *rig)
{
    win_a_level(rig, 7);
    rig_await(rig, SCREEN_GAME_OVER);
}

static void the_last_initials_sign_a_game_that_is_left_unsigned(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    play_a_game(rig);
    go_to(rig, "Save High Score", SCREEN_ENTER_INITIALS);
    write_letters(rig, "wsd");
    go_to(rig, "Save", SCREEN_HIGH_SCORES);
    rig_await_text(rig, "WSD");

    rig_open(rig);
    play_a_game(rig);

    assert_int_equal(rig->scores.count, 2);
    assert_string_equal(rig->scores.rows[1].initials, "WSD");
}

static void initials_that_are_not_saved_are_forgotten(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    play_a_game(rig);

    go_to(rig, "Save High Score", SCREEN_ENTER_INITIALS);
    write_letters(rig, "ss");
    go_back(rig);

    assert_string_equal(rig->context->profile.initials, "");
}

static void a_table_shows_where_a_game_began(void **state)
{
    Rig *rig = *state;
    rig->scores = (ScoreTable){.count = 1, .rows = {{"OWL", 9000, .first_stage = 2, .stage = 6}}};
    rig_open(rig);
    play_a_game(rig);

    go_to(rig, "Save High Score", SCREEN_ENTER_INITIALS);
    write_letters(rig, "zed");
    go_to(rig, "Save", SCREEN_HIGH_SCORES);
    rig_await_text(rig, "ZED");

    assert_non_null(rig_find(rig, "Levels 3–7"));
    rig_inspect(rig);
    choose(rig, "Bots");
    choose(rig, "Rules");
    rig_run(rig, SECOND);
    assert_true(rig->score_job.key.has_bots);
    assert_int_equal(rig->score_job.key.rules, mode_at(MODE_COOP)->score_rules - 1);
}

static void the_results_show_the_player_however_badly_they_did(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    play_a_game(rig);
    Client *client = rig->context->session.client;
    client->room.summary.people = 20;
    *(int *)rig->context->screen.state = -1; // As when the screen opens.
    for (int other = 1; other < 20; other++) {
        client->results.players[client->room.you + other].has_played = true;
        client->roster.members[client->room.you + other] =
            (Member){.is_present = true, .name = "Wick", .score = 90000 + other};
    }

    rig_frame(rig);

    assert_non_null(rig_find(rig, "Lamplighter"));
    assert_non_null(rig_find(rig, "20."));
    rig_inspect(rig);
}

static void assert_medal_is_offered(Rig *rig, const char *image)
{
    rig_open(rig);
    open_new_game(rig);
    rig->context->profile.level_reached = 8;
    rig->context->setup.stages[MODE_COOP] = 7;
    rig_frame(rig);
    assert_non_null(rig_find(rig, image));
}

static void medals_are_kept_and_shown_in_the_level_picker(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    progress_add_medals(&rig->context->progress, MODE_COOP, "coop-8", MEDAL_SWIFT);
    assert_medal_is_offered(rig, "medal/swift");
    assert_null(rig_find(rig, "medal/cleared"));
}

static void a_damaged_progress_file_is_named_and_left_alone(void **state)
{
    static const char DAMAGED[] = "{\"version\": 1, \"colour\": 0, \"medals\": {\"coop/co";
    Rig *rig = *state;
    Error error;
    Path path = path_join(path_of_user_data().text, "progress.json");
    assert_true(file_write(path.text, DAMAGED, strlen(DAMAGED), 0600, &error));
    rig_open(rig);
    assert_contains(rig->context->progress.reported.text, path.text);

    progress_add_medals(&rig->context->progress, MODE_COOP, "coop-8", MEDAL_SWIFT);
    rig_open(rig);

    char *text = file_read(path.text, 1024, &(size_t){0}, &error);
    assert_string_equal(text, DAMAGED);
    free(text);
}

static void a_cleared_level_earns_its_medal_and_a_line_outlasts_the_screen(void **state)
{
    Rig *rig = *state;
    rig_open(rig);
    win_a_level(rig, 0);
    const char *id = client_results(rig->context->session.client)->level_id;
    assert_true(progress_medals(&rig->context->progress, MODE_COOP, id) & MEDAL_CLEARED);
    assert_non_null(rig_find(rig, "New!"));

    press_accept(rig);
    write_letters(rig, "well");
    rig_await(rig, SCREEN_CHAT);
    write_letters(rig, "done");
    press_accept(rig);
    TEXT_COPY(rig->context->profile.name, "Ada");
    rig_run(rig, SECOND);
    tap(rig, KEY(ESCAPE));

    rig_await_text(rig, "Lamplighter: welldone");
    rig_await_text(rig, "Lamplighter is now called Ada.");
}

static void a_player_who_upgrades_is_shown_their_old_scores(void **state)
{
    Rig *rig = *state;
    Error error;
    size_t size = 0;
    char *bytes = file_read(SOURCE_DIR "/tests/fixtures/0.1.0/gloam.db", 1 << 20, &size, &error);
    Path copy = path_join(path_of_user_data().text, "gloam.db");
    assert_true(bytes && file_write(copy.text, bytes, size, 0600, &error));
    free(bytes);
    rig_open(rig);

    go_to(rig, "High Scores", SCREEN_HIGH_SCORES);

    rig_await_text(rig, "Level ");
    assert_string_equal(rig_find(rig, "Rules")->value, "0.1.0");
    rig_inspect(rig);
    choose(rig, "Rules");
    rig_await_text(rig, "No scores yet");
    assert_string_equal(rig_find(rig, "Rules")->value, "Today's");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        RIG_TEST(the_last_initials_sign_a_game_that_is_left_unsigned),
        RIG_TEST(initials_that_are_not_saved_are_forgotten),
        RIG_TEST(a_table_shows_where_a_game_began),
        RIG_TEST(the_results_show_the_player_however_badly_they_did),
        RIG_TEST(medals_are_kept_and_shown_in_the_level_picker),
        RIG_TEST(a_damaged_progress_file_is_named_and_left_alone),
        RIG_TEST(a_cleared_level_earns_its_medal_and_a_line_outlasts_the_screen),
        RIG_TEST(a_player_who_upgrades_is_shown_their_old_scores),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
