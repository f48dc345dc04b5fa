#include "server/store/scores.h"

#include "common/defs/difficulty.h"
#include "common/defs/mode.h"

// Modes and difficulties are stored by name, which outlasts their numbering.
static sqlite3_stmt *prepare_for(sqlite3 *database, const ScoreJob *job, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    sqlite3_bind_text(statement, 1, mode_name(job->key.mode), -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 2, job->key.rules);
    sqlite3_bind_int(statement, 3, job->key.team_size);
    sqlite3_bind_int(statement, 4, job->key.has_bots);
    sqlite3_bind_text(statement, 5, difficulty_name(job->key.difficulty), -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 6, job->key.depth);
    sqlite3_bind_int(statement, 7, job->key.tonight);
    return statement;
}

static bool save_row(sqlite3 *database, const ScoreJob *job, Error *error)
{
    sqlite3_stmt *insert = prepare_for(
        database, job,
        "REPLACE INTO scores (mode, rules, team_size, had_bots, difficulty, depth, tonight, game,"
        " initials, score, first_stage, stage, day, player, id)"
        " VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, (SELECT id FROM scores WHERE game = "
        "?8))");
    sqlite3_bind_int64(insert, 8, (int64_t)job->game);
    sqlite3_bind_text(insert, 9, job->row.initials, -1, SQLITE_STATIC);
    sqlite3_bind_int(insert, 10, job->row.score);
    sqlite3_bind_int(insert, 11, job->row.first_stage);
    sqlite3_bind_int(insert, 12, job->row.stage);
    sqlite3_bind_int(insert, 13, job->row.day);
    database_bind_key(insert, 14, &job->player);
    sqlite3_step(insert);
    return database_finish(database, insert, error);
}

typedef struct {
    const ScoreJob *jobs;
    int count;
} Batch;

static bool save_rows(sqlite3 *database, const void *context, Error *error)
{
    const Batch *batch = context;
    bool is_saved = true;
    for (int i = 0; is_saved && i < batch->count; i++) {
        is_saved = save_row(database, &batch->jobs[i], error);
    }
    return is_saved;
}

bool scores_store(sqlite3 *database, const ScoreJob *jobs, int count, Error *error)
{
    return database_transact(database, save_rows, &(Batch){jobs, count}, error);
}

static int column_within(sqlite3_stmt *query, int column, int max)
{
    return clamp_int(sqlite3_column_int(query, column), 0, max);
}

// A query for `row_of` begins with these.
#define ROW_COLUMNS "game, initials, score, stage, day, first_stage"

static ScoreRow row_of(sqlite3_stmt *query)
{
    ScoreRow row = {0};
    database_text(query, 1, row.initials, sizeof row.initials);
    row.score = column_within(query, 2, INT32_MAX);
    row.stage = column_within(query, 3, STAGE_MAX);
    row.day = column_within(query, 4, SCORE_DAY_MAX);
    row.first_stage = column_within(query, 5, row.stage);
    return row;
}

// The index holds the rows in this very order, so the query reads ten of them and stops.
bool scores_read_best(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error)
{
    *table = (ScoreTable){.key = job->key, .yours = -1};
    sqlite3_stmt *query =
        prepare_for(database, job,
                    "SELECT " ROW_COLUMNS ", player FROM scores"
                    " WHERE mode = ? AND rules = ? AND team_size = ? AND had_bots = ?"
                    " AND difficulty = ? AND depth = ? AND tonight = ?"
                    " ORDER BY score DESC, id");
    while (table->count < SCORE_ROWS_MAX && sqlite3_step(query) == SQLITE_ROW) {
        if (job->game && (uint64_t)sqlite3_column_int64(query, 0) == job->game) {
            table->yours = table->count;
        }
        PlayerKey signer = database_key(query, 6);
        ScoreRow *row = &table->rows[table->count++];
        *row = row_of(query);
        row->is_own = player_key_is_set(&signer) && player_key_equal(&signer, &job->player);
    }
    return database_finish(database, query, error);
}

bool scores_serve(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error)
{
    return (!job->game || scores_store(database, job, 1, error)) &&
           scores_read_best(database, job, table, error);
}

static ScoreJob job_of(sqlite3_stmt *query)
{
    char mode[NAME_SIZE];
    char difficulty[NAME_SIZE];
    database_text(query, 6, mode, sizeof mode);
    database_text(query, 10, difficulty, sizeof difficulty);
    return (ScoreJob){
        .key = {.mode = mode_find(mode),
                .rules = sqlite3_column_int(query, 7),
                .team_size = sqlite3_column_int(query, 8),
                .has_bots = sqlite3_column_int(query, 9),
                .difficulty = difficulty_find(difficulty),
                .depth = sqlite3_column_int(query, 11),
                .tonight = sqlite3_column_int(query, 12)},
        .game = (uint64_t)sqlite3_column_int64(query, 0),
        .row = row_of(query),
        .player = database_key(query, 13),
    };
}

bool scores_load(sqlite3 *database, ScoreJob **jobs, int *count, Error *error)
{
    int capacity = 0;
    bool is_known = true;
    *jobs = NULL;
    *count = 0;
    sqlite3_stmt *query =
        database_prepare(database, "SELECT " ROW_COLUMNS ", mode, rules, team_size, had_bots,"
                                   " difficulty, depth, tonight, player"
                                   " FROM scores WHERE game ORDER BY id");
    while (is_known && sqlite3_step(query) == SQLITE_ROW) {
        ScoreJob job = job_of(query);
        is_known = job.key.mode >= 0 && job.key.difficulty >= 0;
        *jobs = memory_grow(*jobs, *count, &capacity, sizeof job);
        (*jobs)[(*count)++] = job;
    }
    return database_finish(database, query, error) &&
           (is_known ||
            error_set(error, DATABASE_NAME ": has a mode or difficulty that this Gloam lacks"));
}
