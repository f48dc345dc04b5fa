// A page's files are in memory, so a job is simply done at the next poll.
#include "server/store/score_store.h"

#include <stdlib.h>

#include "common/platform/file.h"
#include "server/store/file/score_file.h"

struct ScoreStore {
    Path path;
    ScoreDone *answer;
    void *context;
    ScoreJob *jobs;
    int count, capacity;
};

ScoreStore *score_store_open(const char *folder, const Log *log, ScoreDone *answer, void *context)
{
    (void)log;
    ScoreStore *store = NEW(ScoreStore);
    *store = (ScoreStore){path_join(folder, "scores.json"), answer, context, .count = 0};
    return store;
}

void score_store_close(ScoreStore *store)
{
    score_store_poll(store);
    free(store->jobs);
    free(store);
}

void score_store_ask(ScoreStore *store, const ScoreJob *job)
{
    store->jobs = memory_grow(store->jobs, store->count, &store->capacity, sizeof *job);
    store->jobs[store->count] = *job;
    store->jobs[store->count++].row.day = score_day_today();
}

void score_store_poll(ScoreStore *store)
{
    for (int i = 0; i < store->count; i++) {
        ScoreJob job = store->jobs[i];
        ScoreTable table;
        Error error;
        bool is_done = score_file_serve(store->path.text, &job, &table, &error);
        store->answer(store->context, &job, is_done ? &table : NULL, is_done ? NULL : &error);
    }
    store->count = 0;
}
