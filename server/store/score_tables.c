#include "server/store/score_tables.h"

#include "common/defs/mode.h"

// A place in the index, which holds difficulties by name.
typedef struct {
    ScoreKey key;
    char difficulty[NAME_SIZE];
    bool is_at_end;
} Cursor;

// One seek, past all the rows of the table that the cursor is at.
static bool seek_next_table(sqlite3 *database, Cursor *cursor, Error *error)
{
    ScoreKey *key = &cursor->key;
    sqlite3_stmt *query =
        database_prepare(database, "SELECT team_size, had_bots, difficulty, depth FROM scores"
                                   " WHERE mode = ? AND rules = ?"
                                   " AND (team_size, had_bots, difficulty, depth) >= (?, ?, ?, ?)"
                                   " ORDER BY team_size, had_bots, difficulty, depth LIMIT 1");
    sqlite3_bind_text(query, 1, mode_name(key->mode), -1, SQLITE_STATIC);
    sqlite3_bind_int(query, 2, key->rules);
    sqlite3_bind_int(query, 3, key->team_size);
    sqlite3_bind_int(query, 4, key->has_bots);
    sqlite3_bind_text(query, 5, cursor->difficulty, -1, SQLITE_TRANSIENT);
    sqlite3_bind_int64(query, 6, (int64_t)key->depth + 1);
    cursor->is_at_end = sqlite3_step(query) != SQLITE_ROW;
    if (!cursor->is_at_end) {
        key->team_size = sqlite3_column_int(query, 0);
        key->has_bots = sqlite3_column_int(query, 1);
        database_text(query, 2, cursor->difficulty, sizeof cursor->difficulty);
        key->difficulty = difficulty_find(cursor->difficulty);
        key->depth = sqlite3_column_int(query, 3);
    }
    return database_finish(database, query, error);
}

static bool add_table(sqlite3 *database, ScoreKey key, ScoreTables *list, Error *error)
{
    list->tables = memory_grow(list->tables, list->count, &list->capacity, sizeof(ScoreTable));
    ScoreTable *table = &list->tables[list->count];
    if (!scores_read_best(database, &(ScoreJob){.key = key}, table, error)) {
        return false;
    }
    list->count += table->count > 0;
    return true;
}

static bool read_mode(sqlite3 *database, int mode, int today, ScoreTables *list, Error *error)
{
    Cursor cursor = {.key = {.mode = mode, .rules = mode_at(mode)->score_rules}};
    for (int i = 0; i < TABLES_A_MODE_MAX; i++) {
        if (!seek_next_table(database, &cursor, error)) {
            return false;
        }
        if (cursor.is_at_end) {
            break;
        }
        ScoreKey tonight = cursor.key;
        tonight.tonight = today;
        if (cursor.key.difficulty >= 0 &&
            (!add_table(database, cursor.key, list, error) ||
             (mode == MODE_NIGHT && !add_table(database, tonight, list, error)))) {
            return false;
        }
    }
    return true;
}

bool score_tables_read(sqlite3 *database, int today, ScoreTables *tables, Error *error)
{
    tables->count = 0;
    for (int mode = 0; mode < MODE_COUNT; mode++) {
        if (mode_at(mode)->has_high_scores && !read_mode(database, mode, today, tables, error)) {
            return false;
        }
    }
    return true;
}

#define TABLE_COLUMNS "mode, rules, team_size, had_bots, difficulty, depth, tonight"
#define SHOWN_COLUMNS                                                                            \
    "id, initials, substr(player, 1, 12) AS key, score, iif(tonight, 'tonight', mode) AS mode, " \
    "team_size AS players,"                                                                      \
    " iif(had_bots, 'yes', 'no') AS bots, difficulty, depth, rules,"                             \
    " date(day * 86400, 'unixepoch') AS day"

static bool add_rows(sqlite3 *database, sqlite3_stmt *query, cJSON *rows, Error *error)
{
    while (sqlite3_step(query) == SQLITE_ROW) {
        cJSON *row = cJSON_CreateObject();
        cJSON_AddItemToArray(rows, row);
        for (int i = 0; i < sqlite3_column_count(query); i++) {
            const char *name = sqlite3_column_name(query, i);
            char text[NAME_SIZE];
            if (sqlite3_column_type(query, i) == SQLITE_INTEGER) {
                cJSON_AddNumberToObject(row, name, sqlite3_column_double(query, i));
            } else {
                database_text(query, i, text, sizeof text);
                cJSON_AddStringToObject(row, name, text);
            }
        }
    }
    return database_finish(database, query, error);
}

bool score_rows_list(sqlite3 *database, const char *wanted, int first_day, cJSON *rows,
                     Error *error)
{
    sqlite3_stmt *query = database_prepare(
        database, "SELECT * FROM (SELECT " SHOWN_COLUMNS ", row_number() OVER"
                  "  (PARTITION BY " TABLE_COLUMNS " ORDER BY score DESC, id) AS rank"
                  "  FROM scores WHERE tonight = 0 OR tonight >= ?1)"
                  " WHERE rank <= ?2 AND ?3 COLLATE NOCASE IN ('', mode, initials, key)");
    sqlite3_bind_int(query, 1, first_day);
    sqlite3_bind_int(query, 2, SCORE_ROWS_MAX);
    sqlite3_bind_text(query, 3, wanted, -1, SQLITE_STATIC);
    return add_rows(database, query, rows, error);
}

bool score_row_remove(sqlite3 *database, int id, cJSON *rows, Error *error)
{
    sqlite3_stmt *query =
        database_prepare(database, "DELETE FROM scores WHERE id = ? RETURNING " SHOWN_COLUMNS);
    sqlite3_bind_int(query, 1, id);
    return add_rows(database, query, rows, error) &&
           (rows->child || error_set(error, "no score has the id %d; see `scores`", id));
}
