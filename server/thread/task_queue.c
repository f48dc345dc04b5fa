#include "server/thread/task_queue.h"

#include <assert.h>
#include <pthread.h>
#include <stdatomic.h>
#include <stdlib.h>
#include <sys/queue.h>

#include "common/base/basics.h"

typedef struct Entry {
    TAILQ_ENTRY(Entry) place;
    Task *task;
    void *context;
    bool is_awaited; // Then the sender owns it, and `done` is signalled after the task.
    bool is_taken;
    Wakeup done;
} Entry;

typedef TAILQ_HEAD(Entries, Entry) Entries;

struct TaskQueue {
    pthread_mutex_t lock;
    Entries entries;
    atomic_int count; // Changed under the lock, but may be read without it.
    Wakeup wakeup;
};

TaskQueue *task_queue_new(void)
{
    TaskQueue *tasks = NEW(TaskQueue);
    pthread_mutex_init(&tasks->lock, NULL);
    TAILQ_INIT(&tasks->entries);
    tasks->wakeup = wakeup_new();
    return tasks;
}

void task_queue_free(TaskQueue *tasks)
{
    assert(TAILQ_EMPTY(&tasks->entries));
    pthread_mutex_destroy(&tasks->lock);
    wakeup_free(tasks->wakeup);
    free(tasks);
}

static void enqueue(TaskQueue *tasks, Entry *entry)
{
    pthread_mutex_lock(&tasks->lock);
    TAILQ_INSERT_TAIL(&tasks->entries, entry, place);
    tasks->count++;
    wakeup_signal(tasks->wakeup);
    pthread_mutex_unlock(&tasks->lock);
}

static void take_out(TaskQueue *tasks, Entry *entry)
{
    TAILQ_REMOVE(&tasks->entries, entry, place);
    entry->is_taken = true;
    if (--tasks->count == 0) {
        wakeup_clear(tasks->wakeup);
    }
}

static bool withdraw(TaskQueue *tasks, Entry *entry)
{
    pthread_mutex_lock(&tasks->lock);
    bool is_waiting = !entry->is_taken;
    if (is_waiting) {
        take_out(tasks, entry);
    }
    pthread_mutex_unlock(&tasks->lock);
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
    Entry entry = {.task = task, .context = context, .is_awaited = true, .done = wakeup_new()};
    enqueue(tasks, &entry);
    bool will_run = wakeup_wait(entry.done, timeout_ms) || !withdraw(tasks, &entry);
    while (will_run && !wakeup_wait(entry.done, WAIT_FOR_EVER)) {
    }
    if (will_run) {
        wakeup_clear(
            entry.done); // Reading the wakeup is what orders the task's writes before ours.
    }
    wakeup_free(entry.done);
    return will_run;
}

static Entry *take(TaskQueue *tasks)
{
    pthread_mutex_lock(&tasks->lock);
    Entry *entry = TAILQ_FIRST(&tasks->entries);
    if (entry) {
        take_out(tasks, entry);
    }
    pthread_mutex_unlock(&tasks->lock);
    return entry;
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
            wakeup_signal(entry->done);
        } else {
            free(entry);
        }
    }
}

Wakeup task_queue_wakeup(const TaskQueue *tasks)
{
    return tasks->wakeup;
}
