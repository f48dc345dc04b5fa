// Has the database's thread do a ScoreJob.
#pragma once

#include "server/store/database_worker.h"
#include "server/store/score_store.h"

// Returns at once. The job is dated today, and its answer is posted to `replies`.
void score_request_post(DatabaseWorker *db_worker, const ScoreJob *job, ScoreDone *answer,
                        void *context, TaskQueue *replies);
