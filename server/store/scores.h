// High scores in the database, a row for each game.
#pragma once

#include "server/store/database.h"
#include "server/store/score_store.h"

// Saves every job's row, durably and in one transaction, or none.
bool scores_store(sqlite3 *database, const ScoreJob *jobs, int count, Error *error);
// The best ten of the job's table. Of equal scores the earlier ranks higher.
bool scores_read_best(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error);
// Both: it first stores the job's row, if it names a game.
bool scores_serve(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error);
// Every row that names a game, as the job that would save it. The caller frees `jobs` in any case.
bool scores_load(sqlite3 *database, ScoreJob **jobs, int *count, Error *error);
