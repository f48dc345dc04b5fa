#include "server/store/file/run_store.h"

#include <stdlib.h>

#include "common/platform/file.h"
#include "server/store/file/run_files.h"
#include "server/thread/worker.h"

struct RunStore {
    Path folder;
    TaskQueue *replies;
    RunDone *answer;
    void *context;
    Worker worker;
};

typedef struct {
    const RunStore *store; // It may be gone by the time of the answer.
    RunDone *answer;
    void *context;
    RunJob job;
    Error failure;
} RunRequest;

RunStore *run_store_open(const char *folder, TaskQueue *replies, RunDone *answer, void *context)
{
    RunStore *store = NEW(RunStore);
    *store = (RunStore){path_of(folder), replies, answer, context, .worker = {0}};
    worker_start(&store->worker, "gloam-runs");
    return store;
}

void run_store_close(RunStore *store)
{
    worker_stop(&store->worker);
    free(store);
}

static void reply(void *context)
{
    RunRequest *request = context;
    request->answer(request->context, &request->job, &request->failure);
    free(request);
}

static void serve(void *context)
{
    RunRequest *request = context;
    run_files_serve(request->store->folder.text, &request->job, &request->failure);
    task_queue_post(request->store->replies, reply, request);
}

void run_store_post(RunStore *store, const RunJob *job)
{
    if (!store) {
        return;
    }
    RunRequest *request = NEW(RunRequest);
    *request = (RunRequest){store, store->answer, store->context, .job = *job};
    task_queue_post(store->worker.tasks, serve, request);
}
