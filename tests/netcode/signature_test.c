// Whose initials sign a team's high score.
#include "common/game/world/state.h"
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
    Testbed *testbed = testbed_new(
        &(TestbedOptions){.seed = 1, .services = {.context = &row, .scores = note_row}});
    TestClient *first = enter_private(testbed, "Ada", MODE_COOP);
    TestClient *second = enter_private(testbed, "Bea", MODE_COOP);
    play(first, NULL);
    World *world = test_client_world(first);
    world->players[test_client_number(first)].score = first_score;
    world->players[test_client_number(second)].score = second_score;
    world->status.scores[TEAM_NONE] = first_score + second_score;
    world_end(world, OUTCOME_ALL_DOWN, TEAM_NONE);
    testbed_run(testbed, SECOND);

    assert_string_equal(row.initials, initials);
    testbed_free(testbed);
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
