#include "server/thread/task_queue.h"

#include <assert.h>
#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/basics.h"
#include "common/platform/thread.h"

typedef struct Entry {
    struct Entry *next;
    Task *task;
    void *context;
    bool is_awaited; // Then the sender owns it, and `done` is posted after the task.
    bool is_taken;
    Semaphore *done;
} Entry;

struct TaskQueue {
    Mutex *lock;
    Entry *first, **end;
    bool runs_at_once;
    atomic_int count; // Changed under the lock, but may be read without it.
    Wakeup wakeup;
};

TaskQueue *task_queue_new(void)
{
    TaskQueue *tasks = NEW(TaskQueue);
    tasks->lock = mutex_new();
    tasks->end = &tasks->first;
    tasks->wakeup = wakeup_new();
    return tasks;
}

void task_queue_free(TaskQueue *tasks)
{
    assert(!tasks->first);
    mutex_free(tasks->lock);
    wakeup_free(tasks->wakeup);
    free(tasks);
}

static void enqueue(TaskQueue *tasks, Entry *entry)
{
    mutex_lock(tasks->lock);
    *tasks->end = entry;
    tasks->end = &entry->next;
    tasks->count++;
    wakeup_signal(tasks->wakeup);
    bool runs_at_once = tasks->runs_at_once; // Once unlocked, the owner may free the queue.
    mutex_unlock(tasks->lock);
    if (runs_at_once) {
        task_queue_run(tasks);
    }
}

static void take_out(TaskQueue *tasks, Entry *entry)
{
    Entry **link = &tasks->first;
    while (*link != entry) {
        assert(*link);
        link = &(*link)->next;
    }
    *link = entry->next;
    tasks->end = entry->next ? tasks->end : link;
    entry->is_taken = true;
    if (--tasks->count == 0) {
        wakeup_clear(tasks->wakeup);
    }
}

static bool withdraw(TaskQueue *tasks, Entry *entry)
{
    mutex_lock(tasks->lock);
    bool is_waiting = !entry->is_taken;
    if (is_waiting) {
        take_out(tasks, entry);
    }
    mutex_unlock(tasks->lock);
    return is_waiting;
}

void task_queue_post(TaskQueue *tasks, Task *task, void *context)
{
    Entry *entry = NEW(Entry);
    *entry = (Entry){.task = task, .context = context};
    enqueue(tasks, entry);
}

bool task_queue_call(TaskQueue *tasks, Task *task, void *context, int timeout_ms)
{
    Entry entry = {.task = task, .context = context, .is_awaited = true, .done = semaphore_new()};
    enqueue(tasks, &entry);
    bool will_run = semaphore_take(entry.done, timeout_ms) ||
                    (!withdraw(tasks, &entry) && semaphore_take(entry.done, WAIT_FOR_EVER));
    semaphore_free(entry.done);
    return will_run;
}

static void do_nothing(void *context)
{
    (void)context;
}

bool task_queue_flush(TaskQueue *tasks, int timeout_ms)
{
    return task_queue_call(tasks, do_nothing, NULL, timeout_ms);
}

static Entry *take(TaskQueue *tasks)
{
    mutex_lock(tasks->lock);
    Entry *entry = tasks->first;
    if (entry) {
        take_out(tasks, entry);
    }
    mutex_unlock(tasks->lock);
    return entry;
}

void task_queue_run_at_once(TaskQueue *tasks)
{
    tasks->runs_at_once = true;
}

// Tasks that arrive meanwhile wait for the next run, so no sender can keep the owner from its work.
void task_queue_run(TaskQueue *tasks)
{
    for (int left = tasks->count; left > 0; left--) {
        Entry *entry = take(tasks);
        if (!entry) {
            return;
        }
        entry->task(entry->context);
        if (entry->is_awaited) {
            semaphore_post(entry->done);
        } else {
            free(entry);
        }
    }
}

Wakeup task_queue_wakeup(const TaskQueue *tasks)
{
    return tasks->wakeup;
}
