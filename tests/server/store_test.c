// Scores and bans in SQLite, on good disks and bad.
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/defs/mode.h"
#include "server/store/database_worker.h"
#include "server/store/score_writer.h"
#include "server/store/scores.h"
#include "tests/support/bans.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { FILE_BYTES_MAX = 1 << 20, SOME_HOST = 0x0A000001 };

static sqlite3 *open_in(const Path *folder)
{
    Error error;
    sqlite3 *database = database_open(folder->text, &error);
    if (!database) {
        fail_msg("%s", error.text);
    }
    return database;
}

static void execute(sqlite3 *database, const char *sql)
{
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
}

static ScoreJob saving(const char *initials, int score)
{
    ScoreJob job = {.key = {MODE_COOP, 1, 2, true, .difficulty = DIFFICULTY_NORMAL},
                    .row.score = score};
    job.game = (uint64_t)score << 8 | (uint8_t)initials[0];
    snprintf(job.row.initials, sizeof job.row.initials, "%s", initials);
    return job;
}

static ScoreTable serve(sqlite3 *database, ScoreJob job)
{
    ScoreTable table;
    Error error;
    assert_true(scores_serve(database, &job, &table, &error));
    return table;
}

static ScoreTable best_of(sqlite3 *database, int mode, int team_size)
{
    return serve(database,
                 (ScoreJob){.key = {mode, 1, team_size, true, .difficulty = DIFFICULTY_NORMAL}});
}

static void each_difficulty_has_its_own_table(void **state)
{
    sqlite3 *database = open_in(*state);
    ScoreJob easy = saving("EZY", 900);
    easy.key.difficulty = DIFFICULTY_EASY;
    serve(database, saving("NOR", 100));

    assert_int_equal(serve(database, easy).count, 1);
    assert_string_equal(best_of(database, MODE_COOP, 2).rows[0].initials, "NOR");
    sqlite3_close(database);
}

static void a_table_holds_the_best_ten_of_its_mode_and_size(void **state)
{
    sqlite3 *database = open_in(*state);
    for (int i = 1; i <= 12; i++) {
        serve(database, saving("OLD", i * 10));
    }
    assert_int_equal(serve(database, saving("LOW", 5)).yours, -1);

    ScoreTable table = serve(database, saving("';-", 110));
    assert_int_equal(table.count, SCORE_ROWS_MAX);
    assert_int_equal(table.rows[0].score, 120);
    assert_string_equal(table.rows[1].initials, "OLD");
    assert_int_equal(table.yours, 2);
    assert_string_equal(table.rows[2].initials, "';-");

    assert_int_equal(best_of(database, MODE_COOP, 2).yours, -1);
    assert_int_equal(best_of(database, MODE_COOP, 1).count, 0);
    assert_int_equal(best_of(database, MODE_TILT, 2).count, 0);
    sqlite3_close(database);
}

static int count_step(void *steps)
{
    ++*(int *)steps;
    return 0;
}

static void reading_the_best_ten_does_not_visit_the_rest(void **state)
{
    sqlite3 *database = open_in(*state);
    execute(
        database,
        "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n LIMIT 20000)"
        " INSERT INTO scores SELECT i, 'coop', 2, 'AAA', i % 3, 0, 0, 1, 1, 0, i, 'normal', 0, 0,"
        " '' FROM n");
    int steps = 0;
    sqlite3_progress_handler(database, 1, count_step, &steps);
    assert_int_equal(best_of(database, MODE_COOP, 2).rows[9].score, 2);
    assert_in_range(steps, 1, 500);
    sqlite3_close(database);
}

static void a_ban_holds_until_it_expires_or_is_lifted(void **state)
{
    sqlite3 *database = open_in(*state);
    Error error;
    Sanction bans[] = {ban_of(SOME_HOST + 9, 0, "first"), ban_of(SOME_HOST + 9, 0, "again"),
                       ban_of(SOME_HOST + 1, 100, ""), ban_of(SOME_HOST, 0, "")};
    for (int i = 0; i < COUNT_OF(bans); i++) {
        assert_true(ban_save(database, &bans[i], &error));
    }
    assert_true(community_save(database, &(CommunityChange){.lifted = &bans[3]}, &error));

    Community community;
    assert_true(community_load(database, 0, &community, &error));
    const Sanctions *list = &community.sanctions[SANCTION_BAN];
    assert_int_equal(list->count, 2);
    assert_string_equal(ban_at(list, SOME_HOST + 9, INT64_MAX)->reason, "again");
    assert_non_null(ban_at(list, SOME_HOST + 1, 99));
    assert_null(ban_at(list, SOME_HOST + 1, 100));
    assert_null(ban_at(list, SOME_HOST, 0));
    community_free(&community);
    sqlite3_close(database);
}

static char *read_all(const char *path, size_t *size)
{
    Error error;
    char *bytes = file_read(path, FILE_BYTES_MAX, size, &error);
    assert_non_null(bytes);
    return bytes;
}

static Path copy_fixture(const Path *folder, size_t size_max)
{
    size_t size = 0;
    Error error;
    char *bytes = read_all(SOURCE_DIR "/tests/fixtures/gloam-1.db", &size);
    Path path = path_join(folder->text, DATABASE_NAME);
    assert_true(file_write(path.text, bytes, size < size_max ? size : size_max, 0600, &error));
    free(bytes);
    return path;
}

static void a_database_from_the_first_release_still_opens(void **state)
{
    copy_fixture(*state, FILE_BYTES_MAX);
    sqlite3 *database = open_in(*state);
    ScoreTable table = best_of(database, MODE_COOP, 2);
    assert_int_equal(table.count +
                         serve(database, (ScoreJob){.key = {MODE_COOP, 1, 2, false,
                                                            .difficulty = DIFFICULTY_NORMAL}})
                             .count,
                     2);
    assert_string_equal(table.rows[0].initials, "ÅSA");
    assert_int_equal(table.rows[0].score, 9100);
    assert_int_equal(table.rows[0].stage, 4);
    assert_int_equal(table.rows[0].day, 20820);

    Community community;
    assert_true(community_load(database, 0, &community, &(Error){0}));
    assert_string_equal(ban_at(&community.sanctions[SANCTION_BAN], 0xC0000207, 0)->reason,
                        "snuffing");
    community_free(&community);
    sqlite3_close(database);
}

static void assert_refused_untouched(const Path *folder, const char *cause)
{
    Path path = path_join(folder->text, DATABASE_NAME);
    size_t size = 0;
    size_t size_after = 0;
    char *before = read_all(path.text, &size);
    Error error;
    assert_null(database_open(folder->text, &error));
    assert_contains(error.text, cause);
    char *after = read_all(path.text, &size_after);
    assert_int_equal(size_after, size);
    assert_memory_equal(after, before, size);
    free(before);
    free(after);
}

static void alter_fixture(const Path *folder, const char *sql)
{
    copy_fixture(folder, FILE_BYTES_MAX);
    sqlite3 *database = open_in(folder);
    execute(database, sql);
    sqlite3_close(database);
}

static void a_damaged_newer_or_foreign_database_is_left_alone(void **state)
{
    scratch_write(*state, DATABASE_NAME, "These are my notes, and no kind of database.");
    assert_refused_untouched(*state, "not a database");
    copy_fixture(*state, 1500);
    assert_refused_untouched(*state, "malformed");
    alter_fixture(*state, "PRAGMA user_version = 99");
    assert_refused_untouched(*state, "made by a newer Gloam");
    alter_fixture(*state, "PRAGMA application_id = 0");
    assert_refused_untouched(*state, "another program's");
}

static void a_full_database_refuses_a_score_and_loses_none(void **state)
{
    sqlite3 *database = open_in(*state);
    execute(database, "PRAGMA max_page_count = 1; PRAGMA synchronous = OFF");
    ScoreTable table;
    Error error;
    ScoreJob job = saving("AAA", 1);
    while (scores_serve(database, &job, &table, &error)) {
        job = saving("AAA", job.row.score + 1);
    }
    assert_contains(error.text, "disk is full");
    assert_int_equal(best_of(database, MODE_COOP, 2).rows[0].score, job.row.score - 1);
    sqlite3_close(database);
}

static void save_until_killed(const Path *folder, int first, int answers)
{
    Error error;
    ScoreTable table;
    sqlite3 *database = database_open(folder->text, &error);
    ScoreJob job = saving("AAA", first);
    while (database && scores_serve(database, &job, &table, &error) &&
           write(answers, &job.row.score, sizeof(int32_t)) > 0) {
        job = saving("AAA", job.row.score + 1);
    }
    _exit(EXIT_FAILURE);
}

static void a_score_shown_as_saved_survives_kill_9(void **state)
{
    enum { ROUNDS = 12 };
    int32_t shown = 0;
    for (int round = 0; round < ROUNDS; round++) {
        int answers[2];
        assert_int_equal(pipe(answers), 0);
        pid_t child = fork();
        if (child == 0) {
            close(answers[0]);
            save_until_killed(*state, shown + 2, answers[1]);
        }
        close(answers[1]);
        assert_int_equal(read(answers[0], &shown, sizeof shown), sizeof shown);
        usleep(round * 150); // Lands the kill at a different point of the next save.
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
        while (read(answers[0], &shown, sizeof shown) > 0) {
        }
        close(answers[0]);

        sqlite3 *database = open_in(*state);
        assert_in_range(best_of(database, MODE_COOP, 2).rows[0].score, shown, shown + 1);
        sqlite3_close(database);
    }
}

static void past_its_limit_the_queue_drops_the_lowest_score(void **state)
{
    (void)state;
    ScoreQueue queue = {0};
    ScoreJob dropped = {0};
    for (int game = 1; game <= SCORE_QUEUE_MAX; game++) {
        assert_true(score_queue_add(&queue, &(ScoreJob){.game = game, .row.score = 50}, &dropped));
    }
    assert_true(score_queue_add(&queue, &(ScoreJob){.game = 9, .row.score = 5}, &dropped));

    assert_false(
        score_queue_add(&queue, &(ScoreJob){.game = UINT64_MAX, .row.score = 6}, &dropped));
    assert_int_equal(dropped.game, 9);
    assert_int_equal(queue.count, SCORE_QUEUE_MAX);
    assert_true(score_queue_has(&queue, UINT64_MAX));
    score_queue_free(&queue);
}

static void retries_slow_down_while_the_database_is_broken(void **state)
{
    static const int DELAYS_MS[] = {250, 500, 1000, 2000, 4000, 4000};
    Path damaged = scratch_write(*state, DATABASE_NAME, "These are my notes, and no database.");
    ScoreWriter writer = {.folder = *(Path *)*state};
    ScoreJob job = saving("AAA", 1);
    score_writer_add(&writer, &job);
    for (int i = 0; i < COUNT_OF(DELAYS_MS); i++) {
        assert_false(score_writer_flush(&writer));
        assert_int_equal(writer.retry_delay, DELAYS_MS[i] * MILLISECOND);
    }
    unlink(damaged.text);
    assert_true(score_writer_flush(&writer));
    assert_int_equal(writer.retry_delay, 0);
}

typedef struct {
    Wakeup disk; // The work waits for this, as for a slow disk.
    int done, failed;
} Jobs;

static bool wait_for_disk(sqlite3 *database, void *context, Error *error)
{
    (void)database;
    (void)error;
    return wakeup_wait(((Jobs *)context)->disk, WAIT_FOR_EVER);
}

static void count_reply(void *context, const Error *failure)
{
    Jobs *tasks = context;
    tasks->done += !failure;
    tasks->failed += !!failure;
}

static void a_stuck_disk_holds_up_no_sender_and_every_task_is_answered(void **state)
{
    enum { SENT = 1100, HELD = 1024 };
    DatabaseWorker *db_worker = database_worker_start(((Path *)*state)->text);
    TaskQueue *replies = task_queue_new();
    Jobs tasks = {.disk = wakeup_new()};
    for (int i = 0; i < SENT; i++) {
        database_worker_post(db_worker, &(ScoreJob){0}, wait_for_disk, count_reply, &tasks,
                             replies);
    }
    task_queue_run(replies);
    assert_int_equal(tasks.failed, SENT - HELD);

    wakeup_signal(tasks.disk);
    while (tasks.done + tasks.failed < SENT) {
        wakeup_wait(task_queue_wakeup(replies), WAIT_FOR_EVER);
        task_queue_run(replies);
    }
    assert_int_equal(tasks.done, HELD);
    database_worker_stop(db_worker);
    task_queue_free(replies);
    wakeup_free(tasks.disk);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(each_difficulty_has_its_own_table),
        SCRATCH_TEST(a_table_holds_the_best_ten_of_its_mode_and_size),
        SCRATCH_TEST(reading_the_best_ten_does_not_visit_the_rest),
        SCRATCH_TEST(a_ban_holds_until_it_expires_or_is_lifted),
        SCRATCH_TEST(a_database_from_the_first_release_still_opens),
        SCRATCH_TEST(a_damaged_newer_or_foreign_database_is_left_alone),
        SCRATCH_TEST(a_full_database_refuses_a_score_and_loses_none),
        SCRATCH_TEST(a_score_shown_as_saved_survives_kill_9),
        cmocka_unit_test(past_its_limit_the_queue_drops_the_lowest_score),
        SCRATCH_TEST(retries_slow_down_while_the_database_is_broken),
        SCRATCH_TEST(a_stuck_disk_holds_up_no_sender_and_every_task_is_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
