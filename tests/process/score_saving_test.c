// A host's scores reach the disk, though the database is locked, broken or replaced, or it stops.
#include <glob.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/defs/mode.h"
#include "common/platform/clock.h"
#include "protocol/transport/address.h"
#include "server/core/state.h"
#include "server/handlers/community.h"
#include "server/host/community.h"
#include "server/host/host.h"
#include "server/host/levels.h"
#include "tests/support/bans.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define PATIENCE (30 * SECOND)
#define NOTES "These are my notes, and no kind of database."

// The host is never started, so the test stands in for its tick thread.
typedef struct {
    Host *host;
    Log log;
    char *logged;
    size_t logged_size;
} Rig;

static void rig_open(Rig *rig, const Path *folder)
{
    *rig = (Rig){0};
    rig->log.file = open_memstream(&rig->logged, &rig->logged_size);
    Config *config = config_new();
    config->data_dir = *folder;
    config->bind = address_loopback(0);
    config->port = 0;
    Identity identity = identity_new();
    rig->host = host_open(config, levels_open(config, (Warnings){0}, &(Error){0}), &identity,
                          &rig->log, &(Error){0});
    assert_non_null(rig->host);
    free(config);
}

static void rig_close(Rig *rig, const char *logged_part)
{
    host_close(rig->host, "");
    fclose(rig->log.file);
    assert_contains(rig->logged, logged_part);
    free(rig->logged);
}

static void save(const Rig *rig, uint64_t game, int score)
{
    const Services *services = &rig->host->server->services;
    ScoreJob job = {.key = {MODE_COOP, 1, 2, true, .difficulty = DIFFICULTY_NORMAL},
                    .game = game,
                    .row = {"ÅSA", .score = score, .first_stage = 3, .stage = 5}};
    services->scores(services->context, &job);
}

static void await_failures(const Rig *rig, uint64_t count)
{
    while (rig->host->counters.score_failures < count) {
        assert_true(wakeup_wait(task_queue_wakeup(rig->host->tasks), PATIENCE / MILLISECOND));
        task_queue_run(rig->host->tasks);
    }
}

static sqlite3 *open_with(const Path *folder, const char *sql)
{
    sqlite3 *database = database_open(folder->text, &(Error){0});
    assert_non_null(database);
    assert_int_equal(sqlite3_exec(database, sql, NULL, NULL, NULL), SQLITE_OK);
    return database;
}

// -1 if the database cannot be read just now.
static int select_number(const Path *folder, const char *sql)
{
    sqlite3 *database = database_open(folder->text, &(Error){0});
    sqlite3_stmt *query = database ? database_prepare(database, sql) : NULL;
    int number = sqlite3_step(query) == SQLITE_ROW ? sqlite3_column_int(query, 0) : -1;
    sqlite3_finalize(query);
    sqlite3_close(database);
    return number;
}

static int total_of(const Path *folder)
{
    return select_number(folder, "SELECT sum(score) FROM scores WHERE initials = 'ÅSA'"
                                 " AND mode = 'coop' AND rules = 1 AND team_size = 2 AND had_bots"
                                 " AND first_stage = 3 AND stage = 5 AND day > 0");
}

static void await_total(const Path *folder, int total)
{
    for (Micros end = clock_now() + PATIENCE; total_of(folder) != total;) {
        assert_true(clock_now() < end);
        clock_sleep_until(clock_now() + 20 * MILLISECOND);
    }
}

static size_t count_spools(const Path *folder)
{
    glob_t found = {0};
    glob(path_join(folder->text, "unsaved-scores-*").text, 0, NULL, &found);
    size_t count = found.gl_pathc;
    globfree(&found);
    return count;
}

static void the_last_save_of_each_game_is_stored_once_a_lock_goes(void **state)
{
    sqlite3 *lock = open_with(*state, "BEGIN IMMEDIATE");
    Rig rig;
    rig_open(&rig, *state);
    save(&rig, 1, 100);
    save(&rig, 2, 7);
    save(&rig, 1, 180);
    await_failures(&rig, 3);

    sqlite3_close(lock);

    await_total(*state, 180 + 7);
    rig_close(&rig, "database is locked");
    assert_int_equal(count_spools(*state), 0);
}

typedef struct {
    Wakeup held, released;
} SlowDisk;

static bool wait_for_disk(sqlite3 *database, void *context, Error *error)
{
    (void)database;
    (void)error;
    const SlowDisk *disk = context;
    wakeup_signal(disk->held);
    return wakeup_wait(disk->released, WAIT_FOR_EVER);
}

static void ignore_reply(void *context, const Error *failure)
{
    (void)context;
    (void)failure;
}

// SQLite counts its commits in the file's header.
static int count_commits(const Path *folder)
{
    enum { COUNTER_AT = 24, FILE_BYTES_MAX = 1 << 24 };
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)file_read(path_join(folder->text, DATABASE_NAME).text,
                                          FILE_BYTES_MAX, &size, &(Error){0});
    int commits = bytes[COUNTER_AT + 2] << 8 | bytes[COUNTER_AT + 3];
    free(bytes);
    return commits;
}

static void a_stop_saves_a_crowd_of_scores_in_one_commit(void **state)
{
    enum { GAMES = 1500 };
    Rig rig;
    rig_open(&rig, *state);
    SlowDisk disk = {wakeup_new(), wakeup_new()};
    database_worker_post(rig.host->db_worker, &(ScoreJob){0}, wait_for_disk, ignore_reply, &disk,
                         rig.host->tasks);
    assert_true(wakeup_wait(disk.held, PATIENCE / MILLISECOND));
    int commits = count_commits(*state);
    for (int game = 1; game <= GAMES; game++) {
        save(&rig, game, game);
    }

    wakeup_signal(disk.released);
    rig_close(&rig, "");

    assert_int_equal(total_of(*state), GAMES * (GAMES + 1) / 2);
    assert_int_equal(count_commits(*state), commits + 1);
    wakeup_free(disk.held);
    wakeup_free(disk.released);
}

static void scores_outlast_stops_while_the_database_is_locked(void **state)
{
    sqlite3 *lock = open_with(*state, "BEGIN EXCLUSIVE");
    Rig rig;
    for (int run = 1; run <= 2; run++) {
        rig_open(&rig, *state);
        save(&rig, UINT64_MAX - run, 100 * run);
        rig_close(&rig, "for the next start");
    }
    sqlite3_close(lock);

    rig_open(&rig, *state);
    rig_close(&rig, "saved the scores that waited");

    assert_int_equal(total_of(*state), 100 + 200);
    assert_int_equal(count_spools(*state), 0);
}

static void scores_outlast_a_stop_while_the_database_is_damaged(void **state)
{
    Path damaged = scratch_write(*state, DATABASE_NAME, NOTES);
    Rig rig;
    rig_open(&rig, *state);
    save(&rig, 1, 180);
    rig_close(&rig, "not a database");

    rig_open(&rig, *state);
    save(&rig, 2, 7);
    await_failures(&rig, 1);
    assert_int_equal(unlink(damaged.text), 0);

    await_total(*state, 180 + 7);
    rig_close(&rig, "");
}

static void a_damaged_spool_file_is_named_and_holds_up_no_score(void **state)
{
    Path spool = scratch_write(*state, "unsaved-scores-1.db", NOTES);
    Rig rig;
    rig_open(&rig, *state);
    save(&rig, 1, 180);
    rig_close(&rig, "unsaved-scores-1.db");

    assert_int_equal(total_of(*state), 180);
    assert_true(file_exists(spool.text));
}

static void where_nothing_can_be_written_the_log_has_the_score(void **state)
{
    Path folder = path_join(scratch_write(*state, "obstacle", "").text, "data");
    Rig rig;
    rig_open(&rig, &folder);
    save(&rig, 1, 180);
    rig_close(&rig, "180 by ÅSA, in coop for 2 with bots, from level 4 to 6");
}

static void a_database_that_is_replaced_or_moved_is_opened_again(void **state)
{
    const Path *folder = *state;
    Path file = path_join(folder->text, DATABASE_NAME);
    Path backups = path_join(folder->text, "backups");
    Path backup = path_join(backups.text, DATABASE_NAME);
    sqlite3_close(open_with(
        &backups, "INSERT INTO sanctions VALUES ('ban', '', '192.0.2.9', '', '', '', 0, 0)"));
    Rig rig;
    Error error;
    rig_open(&rig, folder);
    Sanction made[] = {ban_of(0xC0000201, 0, ""), ban_of(0xC0000202, 0, "")};
    assert_true(database_worker_call(rig.host->db_worker, ban_save, &made[0], &error));

    assert_int_equal(rename(backup.text, file.text), 0);
    assert_true(database_worker_call(rig.host->db_worker, ban_save, &made[1], &error));
    assert_true(host_load_community(rig.host, &error));
    Sanctions bans = server_sanctions(rig.host->server, SANCTION_BAN);
    assert_int_equal(bans.count, 2);
    assert_non_null(ban_at(&bans, 0xC0000209, 0));
    sanctions_free(&bans);

    assert_int_equal(rename(file.text, backup.text), 0);
    save(&rig, 1, 180);
    rig_close(&rig, "");
    assert_int_equal(total_of(folder), 180);
    assert_int_equal(total_of(&backups), 0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_last_save_of_each_game_is_stored_once_a_lock_goes),
        SCRATCH_TEST(a_stop_saves_a_crowd_of_scores_in_one_commit),
        SCRATCH_TEST(scores_outlast_stops_while_the_database_is_locked),
        SCRATCH_TEST(scores_outlast_a_stop_while_the_database_is_damaged),
        SCRATCH_TEST(a_damaged_spool_file_is_named_and_holds_up_no_score),
        SCRATCH_TEST(where_nothing_can_be_written_the_log_has_the_score),
        SCRATCH_TEST(a_database_that_is_replaced_or_moved_is_opened_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
