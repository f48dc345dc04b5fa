// A thread that does nothing but run the tasks in its task queue, and one on a timer. Where there
// are no threads, each task runs as it is sent, and the timer never does.
#pragma once

#include "common/base/micros.h"
#include "common/platform/thread.h"
#include "server/thread/task_queue.h"

typedef struct {
    TaskQueue *tasks;
    Thread *thread;

    // The thread's own.
    bool is_stopped;
    Task *timer_task; // NULL if no timer is set.
    void *timer_context;
    Micros timer_at;
} Worker;

// The worker must not move until it has been stopped.
void worker_start(Worker *worker, const char *name);
// From the worker's own thread: runs a task once, at `at` by `clock_now`, in place of any earlier
// timer. A stop cancels it.
void worker_set_timer(Worker *worker, Micros at, Task *task, void *context);
// Waits for the tasks that were sent before.
void worker_stop(Worker *worker);
