#include "server/thread/worker.h"

#include "common/base/basics.h"
#include "common/platform/clock.h"
#include "common/platform/features.h"
#include "common/platform/thread.h"

static int wait_ms(const Worker *worker)
{
    if (!worker->timer_task) {
        return WAIT_FOR_EVER;
    }
    return max_int((int)((worker->timer_at - clock_now() + MILLISECOND - 1) / MILLISECOND), 0);
}

static void run_timer(Worker *worker)
{
    Task *task = worker->timer_task;
    if (task && clock_now() >= worker->timer_at) {
        worker->timer_task = NULL;
        task(worker->timer_context);
    }
}

static void run(void *context)
{
    Worker *worker = context;
    while (!worker->is_stopped) {
        wakeup_wait(task_queue_wakeup(worker->tasks), wait_ms(worker));
        run_timer(worker);
        task_queue_run(worker->tasks);
    }
}

void worker_start(Worker *worker, const char *name)
{
    *worker = (Worker){.tasks = task_queue_new()};
    if (platform_has(FEATURE_THREADS)) {
        worker->thread = thread_start(name, run, worker);
    } else {
        task_queue_run_at_once(worker->tasks);
    }
}

void worker_set_timer(Worker *worker, Micros at, Task *task, void *context)
{
    worker->timer_at = at;
    worker->timer_task = task;
    worker->timer_context = context;
}

static void stop(void *context)
{
    Worker *worker = context;
    worker->is_stopped = true;
}

void worker_stop(Worker *worker)
{
    task_queue_post(worker->tasks, stop, worker);
    thread_join(worker->thread);
    task_queue_free(worker->tasks);
}
