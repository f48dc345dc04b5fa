// The browser's score file, held to the answers of the database.
#include "server/store/file/score_file.h"

#include <stdlib.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "server/store/scores.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void it_ranks_ties_signatures_and_moves_as_the_database_does(void **state)
{
    Path path = path_join(((Path *)*state)->text, "new/scores.json");
    Error error;
    sqlite3 *database = database_open_file(":memory:", &error);
    for (int step = 0; step < 90; step++) {
        // Each game is saved, then signed, and then perhaps moved to another table.
        int game = 1 + step / 3;
        bool has_moved = step % 3 == 2 && game % 4 == 0;
        ScoreJob job = {.key = {MODE_COOP, 1, 1, has_moved, .difficulty = DIFFICULTY_NORMAL},
                        .game = UINT64_MAX - game,
                        .row = {.score = game * 7 % 5, .first_stage = 1, .stage = 2, .day = game}};
        TEXT_COPY(job.row.initials, step % 3 ? "ZOË" : "");
        ScoreTable wanted;
        ScoreTable found;
        assert_true(scores_serve(database, &job, &wanted, &error));
        assert_true(score_file_serve(path.text, &job, &found, &error));
        assert_int_equal(found.count, wanted.count);
        assert_int_equal(found.yours, wanted.yours);
        for (int i = 0; i < found.count; i++) {
            assert_string_equal(found.rows[i].initials, wanted.rows[i].initials);
            assert_int_equal(found.rows[i].score, wanted.rows[i].score);
            assert_int_equal(found.rows[i].day, wanted.rows[i].day);
            assert_int_equal(found.rows[i].first_stage, 1);
            assert_int_equal(found.rows[i].stage, 2);
        }
    }
    sqlite3_close(database);
}

static void a_damaged_file_is_named_and_left_alone(void **state)
{
    static const char *const TEXTS[] = {"my notes", "[]", "{\"coop/1/1/alone\": 3}"};
    for (int i = 0; i < COUNT_OF(TEXTS); i++) {
        Path path = scratch_write(*state, "scores.json", TEXTS[i]);
        Error error;
        ScoreJob job = {.key = {MODE_COOP, 1, 1, false, .difficulty = DIFFICULTY_NORMAL},
                        .game = 1};
        assert_false(score_file_serve(path.text, &job, &(ScoreTable){0}, &error));
        assert_contains(error.text, path.text);
        char *text = file_read(path.text, 100, &(size_t){0}, &error);
        assert_string_equal(text, TEXTS[i]);
        free(text);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(it_ranks_ties_signatures_and_moves_as_the_database_does),
        SCRATCH_TEST(a_damaged_file_is_named_and_left_alone),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
