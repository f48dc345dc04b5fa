// Reading every table for the server's page, which strangers can cause.
#include "server/store/score_tables.h"

#include <stdlib.h>

#include "common/defs/mode.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { TODAY = 20000 };

// Into two tables, today's Tonight, and the Tonights of as many days before.
static void add_games(sqlite3 *database, int first, int count)
{
    ScoreJob *jobs = NEW_ARRAY(ScoreJob, count);
    for (int i = 0; i < count; i++) {
        int game = first + i;
        int mode = game % 4 < 2 ? MODE_COOP : MODE_NIGHT;
        int tonight = game % 4 == 2 ? TODAY : TODAY - game;
        jobs[i] = (ScoreJob){.key = {mode, mode_at(mode)->score_rules, 1 + game % 2,
                                     .tonight = mode == MODE_NIGHT ? tonight : 0},
                             .game = game,
                             .row = {.initials = "ADA", .score = game}};
    }
    assert_true(scores_store(database, jobs, count, &(Error){0}));
    free(jobs);
}

static int count_step(void *steps)
{
    ++*(int *)steps;
    return 0;
}

static int steps_to_read(sqlite3 *database)
{
    int steps = 0;
    ScoreTables list = {0};
    sqlite3_progress_handler(database, 1, count_step, &steps);
    assert_true(score_tables_read(database, TODAY, &list, &(Error){0}));
    sqlite3_progress_handler(database, 0, NULL, NULL);
    assert_int_equal(list.count, 3);
    assert_int_equal(list.tables[2].key.tonight, TODAY);
    assert_int_equal(list.tables[2].count, SCORE_ROWS_MAX);
    free(list.tables);
    return steps;
}

static void the_work_does_not_grow_with_the_games_played(void **state)
{
    const Path *folder = *state;
    sqlite3 *database = database_open(folder->text, &(Error){0});
    add_games(database, 1, 100);
    int few = steps_to_read(database);
    add_games(database, 101, 4000);
    assert_in_range(steps_to_read(database), 1, few);
    sqlite3_close(database);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_work_does_not_grow_with_the_games_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
