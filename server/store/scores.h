// High scores in the database, a row for each game.
#pragma once

#include "server/core/services.h"
#include "server/store/database.h"

enum { SCORE_DAY_MAX = UINT16_MAX };

// Saves the job's row if it has one, durably, and then reads the best ten. Of equal scores the
// earlier ranks higher.
bool scores_serve(sqlite3 *database, const ScoreJob *job, ScoreTable *table, Error *error);
