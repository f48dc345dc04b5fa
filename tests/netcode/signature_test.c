// Whose initials sign a team's high score.
#include "common/world/state.h"
#include "tests/netcode/fixture.h"

static void note_row(void *context, const ScoreJob *job)
{
    if (job->game) {
        *(ScoreRow *)context = job->row;
    }
}

static void expect_signer(int first_score, int second_score, const char *initials)
{
    ScoreRow row = {0};
    Troupe *troupe =
        troupe_new(&(TroupeOptions){.seed = 1, .services = {.context = &row, .scores = note_row}});
    Visitor *first = enter_private(troupe, "Ada", MODE_COOP);
    Visitor *second = enter_private(troupe, "Bea", MODE_COOP);
    play(first, NULL);
    World *world = visitor_world(first);
    world->players[visitor_number(first)].score = first_score;
    world->players[visitor_number(second)].score = second_score;
    world->status.scores[TEAM_NONE] = first_score + second_score;
    world_end(world, OUTCOME_ALL_DOWN, TEAM_NONE);
    troupe_run(troupe, SECOND);

    assert_string_equal(row.initials, initials);
    troupe_free(troupe);
}

TEST(whoever_scored_most_signs)
{
    expect_signer(500, 510, "BEA");
}

TEST(between_equal_scores_the_first_seat_signs)
{
    expect_signer(500, 500, "ADA");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(whoever_scored_most_signs),
        cmocka_unit_test(between_equal_scores_the_first_seat_signs),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
