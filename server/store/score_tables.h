// The score tables as a whole: those that the server's page shows, and those that a host prunes.
#pragma once

#include <cjson/cJSON.h>

#include "server/store/database.h"
#include "server/store/scores.h"

enum { TABLES_A_MODE_MAX = 48 };

typedef struct {
    ScoreTable *tables; // To be freed.
    int count, capacity;
} ScoreTables;

// The tables under today's rules that have rows, mode by mode; of Tonight, only those of `today`.
// Its work is bounded, however many games the database holds.
bool score_tables_read(sqlite3 *database, int today, ScoreTables *tables, Error *error);

// Adds to `rows` the best ten of every table, with their ids; of Tonight, from `first_day` on.
// Unless `wanted` is empty, only rows with that mode, those initials or that key.
bool score_rows_list(sqlite3 *database, const char *wanted, int first_day, cJSON *rows,
                     Error *error);
// Adds the row to `rows`, as it was. Fails if there is none.
bool score_row_remove(sqlite3 *database, int id, cJSON *rows, Error *error);
