#include "server/store/scores.h"

#include "common/modes/mode.h"

// Modes are stored by name, which outlasts their numbering.
static sqlite3_stmt *prepare_for(sqlite3 *database, const ScoreJob *job, const char *sql)
{
    sqlite3_stmt *statement = database_prepare(database, sql);
    sqlite3_bind_text(statement, 1, mode_name(job->mode), -1, SQLITE_STATIC);
    sqlite3_bind_int(statement, 2, job->team_size);
    return statement;
}

static bool save_row(sqlite3 *database, const ScoreJob *job, Error *error)
{
    sqlite3_stmt *insert =
        prepare_for(database, job,
                    "INSERT INTO scores (mode, team_size, initials, score, stage, day, had_bots)"
                    " VALUES (?, ?, ?, ?, ?, ?, ?)");
    sqlite3_bind_text(insert, 3, job->row.initials, -1, SQLITE_STATIC);
    sqlite3_bind_int(insert, 4, job->row.score);
    sqlite3_bind_int(insert, 5, job->row.stage);
    sqlite3_bind_int(insert, 6, job->row.day);
    sqlite3_bind_int(insert, 7, job->row.had_bots);
    sqlite3_step(insert);
    return database_finish(database, insert, error);
}

static int column_within(sqlite3_stmt *query, int column, int max)
{
    return clamp_int(sqlite3_column_int(query, column), 0, max);
}

// The index holds the rows in this very order, so the query reads ten of them and stops.
static bool read_best(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error)
{
    *table = (ScoreTable){.mode = job->mode, .team_size = job->team_size, .yours = -1};
    sqlite3_stmt *query = prepare_for(database, job,
                                      "SELECT id, initials, score, stage, day, had_bots FROM scores"
                                      " WHERE mode = ? AND team_size = ? ORDER BY score DESC, id");
    while (table->count < SCORE_ROWS_MAX && sqlite3_step(query) == SQLITE_ROW) {
        if (job->has_row && sqlite3_column_int64(query, 0) == sqlite3_last_insert_rowid(database)) {
            table->yours = table->count;
        }
        ScoreRow *row = &table->rows[table->count++];
        database_text(query, 1, row->initials, sizeof row->initials);
        row->score = column_within(query, 2, INT32_MAX);
        row->stage = column_within(query, 3, STAGE_MAX);
        row->day = column_within(query, 4, SCORE_DAY_MAX);
        row->had_bots = sqlite3_column_int(query, 5);
    }
    return database_finish(database, query, error);
}

bool scores_serve(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error)
{
    return (!job->has_row || save_row(database, job, error)) &&
           read_best(database, job, table, error);
}
