// High scores in one small JSON file, for where there is no SQLite.
#pragma once

#include "server/store/score_store.h"

// Saves the job's row if it names a game, then reads its table. A damaged file is left as it is.
bool score_file_serve(const char *path, const ScoreJob *job, ScoreTable *table, Error *error);
