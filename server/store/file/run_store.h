// Does RunJobs on a thread of its own, so that no tick waits for the disk.
#pragma once

#include "server/core/saved_run.h"
#include "server/thread/task_queue.h"

typedef struct RunStore RunStore;
typedef void RunDone(void *context, const RunJob *job, const Error *failure);

// Answers are posted to `replies`.
RunStore *run_store_open(const char *folder, TaskQueue *replies, RunDone *answer, void *context);
// Finishes the jobs that are waiting, and posts their answers.
void run_store_close(RunStore *store);
// A NULL store does nothing: the last answers may lead to more jobs.
void run_store_post(RunStore *store, const RunJob *job);
