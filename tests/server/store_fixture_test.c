// A database from 0.1.0, whose every score and ban each later release must keep.
#include <stdlib.h>

#include "common/defs/mode.h"
#include "server/store/scores.h"
#include "tests/support/bans.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

enum { FILE_BYTES_MAX = 1 << 20 };

static sqlite3 *open_copy(const Path *folder)
{
    size_t size = 0;
    Error error;
    char *bytes =
        file_read(SOURCE_DIR "/tests/fixtures/0.1.0/" DATABASE_NAME, FILE_BYTES_MAX, &size, &error);
    assert_non_null(bytes);
    assert_true(file_write(path_join(folder->text, DATABASE_NAME).text, bytes, size, 0600, &error));
    free(bytes);
    sqlite3 *database = database_open(folder->text, &error);
    assert_non_null(database);
    return database;
}

static void every_score_is_kept(void **state)
{
    static const char *const ROWS[] = {
        "coop 1 ÅSA 9100 4 20820 0",       "coop 1 灯籠守 197520 22 20821 0",
        "coop 1 TIE 9100 3 20822 0",       "coop 2 ЖУК 12435 2 20800 0",
        "coop 2 BOT 20000 5 20801 1",      "coop 4 ';- 180 0 20802 1",
        "coop 16 CAP 16777215 40 20803 1", "tilt 1 ORB 4595 1 20804 0",
        "tilt 2 É 745 0 20805 0",
    };
    sqlite3 *database = open_copy(*state);
    sqlite3_stmt *query = database_prepare(
        database, "SELECT format('%s %d %s %d %d %d %d', mode, team_size, initials, score, stage,"
                  " day, had_bots) FROM scores ORDER BY id");
    for (int i = 0; i < COUNT_OF(ROWS); i++) {
        assert_int_equal(sqlite3_step(query), SQLITE_ROW);
        assert_string_equal((const char *)sqlite3_column_text(query, 0), ROWS[i]);
    }
    assert_int_equal(sqlite3_step(query), SQLITE_DONE);
    sqlite3_finalize(query);
    sqlite3_close(database);
}

static ScoreTable table_of(sqlite3 *database, ScoreKey key)
{
    ScoreTable table;
    assert_true(scores_read_best(database, &(ScoreJob){.key = key}, &table, &(Error){0}));
    return table;
}

static void its_scores_rank_under_the_first_rules_and_apart_from_later_ones(void **state)
{
    sqlite3 *database = open_copy(*state);
    ScoreJob later = {.key = {MODE_COOP, 2, 1, false, .difficulty = DIFFICULTY_NORMAL},
                      .game = 1,
                      .row = {"NEW", .score = 10000}};
    assert_true(scores_store(database, &later, 1, &(Error){0}));

    ScoreTable solo =
        table_of(database, (ScoreKey){MODE_COOP, 1, 1, false, .difficulty = DIFFICULTY_NORMAL});
    assert_int_equal(solo.count, 3);
    assert_string_equal(solo.rows[0].initials, "灯籠守");
    assert_string_equal(solo.rows[1].initials, "ÅSA");
    assert_string_equal(solo.rows[2].initials, "TIE");
    assert_int_equal(solo.rows[0].first_stage, 0);
    assert_int_equal(solo.yours, -1);
    assert_int_equal(table_of(database, later.key).count, 1);
    assert_int_equal(
        table_of(database, (ScoreKey){MODE_COOP, 1, 2, false, .difficulty = DIFFICULTY_NORMAL})
            .rows[0]
            .score,
        12435);
    assert_int_equal(
        table_of(database, (ScoreKey){MODE_COOP, 1, 2, true, .difficulty = DIFFICULTY_NORMAL})
            .rows[0]
            .score,
        20000);
    assert_int_equal(
        table_of(database, (ScoreKey){MODE_TILT, 1, 1, false, .difficulty = DIFFICULTY_NORMAL})
            .rows[0]
            .score,
        4595);
    sqlite3_close(database);
}

static void every_ban_is_kept(void **state)
{
    static const struct {
        uint32_t origin;
        int64_t expires;
        const char *name, *reason;
    } BANS[] = {
        {.origin = 0xC0000207, .expires = SANCTION_FOR_EVER, .name = "Zoë", .reason = "snuffing"},
        {.origin = 0xC6336402,
         .expires = 4102444800,
         .name = "Мотылёк",
         .reason = "said \"no\"; twice"},
        {.origin = 0xCB007109, .expires = SANCTION_FOR_EVER, .name = "", .reason = ""},
    };
    sqlite3 *database = open_copy(*state);
    Community community;
    assert_true(community_load(database, 0, &community, &(Error){0}));
    const Sanctions *list = &community.sanctions[SANCTION_BAN];
    assert_int_equal(list->count, COUNT_OF(BANS));
    for (int i = 0; i < COUNT_OF(BANS); i++) {
        const Sanction *ban = ban_at(list, BANS[i].origin, 0);
        assert_non_null(ban);
        assert_int_equal(ban->expires, BANS[i].expires);
        assert_string_equal(ban->name, BANS[i].name);
        assert_string_equal(ban->reason, BANS[i].reason);
    }
    community_free(&community);
    sqlite3_close(database);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_score_is_kept),
        SCRATCH_TEST(its_scores_rank_under_the_first_rules_and_apart_from_later_ones),
        SCRATCH_TEST(every_ban_is_kept),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
