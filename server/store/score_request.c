#include "server/store/score_request.h"

#include <stdlib.h>

#include "server/store/scores.h"

typedef struct {
    ScoreJob job;
    ScoreTable table;
    ScoreDone *answer;
    void *context;
} ScoreRequest;

static bool read_table(sqlite3 *database, void *context, Error *error)
{
    ScoreRequest *request = context;
    return scores_read_best(database, &request->job, &request->table, error);
}

static void finish(void *context, const Error *failure)
{
    ScoreRequest *request = context;
    request->answer(request->context, &request->job, failure ? NULL : &request->table, failure);
    free(request);
}

void score_request_post(DatabaseWorker *db_worker, const ScoreJob *job, ScoreDone *answer,
                        void *context, TaskQueue *replies)
{
    ScoreRequest *request = NEW(ScoreRequest);
    *request = (ScoreRequest){.job = *job, .answer = answer, .context = context};
    request->job.row.day = score_day_today();
    database_worker_post(db_worker, &request->job, job->session ? read_table : NULL, finish,
                         request, replies);
}
