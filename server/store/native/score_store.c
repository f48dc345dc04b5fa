#include "server/store/score_store.h"

#include <stdlib.h>

#include "server/store/score_request.h"

struct ScoreStore {
    DatabaseWorker *db_worker;
    TaskQueue *replies;
    ScoreDone *answer;
    void *context;
};

ScoreStore *score_store_open(const char *folder, const Log *log, ScoreDone *answer, void *context)
{
    ScoreStore *store = NEW(ScoreStore);
    *store = (ScoreStore){database_worker_start(folder), task_queue_new(), answer, context};
    database_worker_resume_saving(store->db_worker, log);
    return store;
}

void score_store_close(ScoreStore *store)
{
    database_worker_stop(store->db_worker);
    score_store_poll(store);
    task_queue_free(store->replies);
    free(store);
}

void score_store_ask(ScoreStore *store, const ScoreJob *job)
{
    score_request_post(store->db_worker, job, store->answer, store->context, store->replies);
}

void score_store_poll(ScoreStore *store)
{
    task_queue_run(store->replies);
}
