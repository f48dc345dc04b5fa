// How the server's threads share work without sharing state: any thread sends a task, and the one
// that owns the task queue runs it when it is ready to.
#pragma once

#include "common/platform/wakeup.h"

typedef struct TaskQueue TaskQueue;
typedef void Task(void *context);

// Make it as the program starts: it takes a descriptor, which nothing else here does.
TaskQueue *task_queue_new(void);
// It must be empty.
void task_queue_free(TaskQueue *tasks);

// Returns at once.
void task_queue_post(TaskQueue *tasks, Task *task, void *context);
// Waits until the task has run. One that has not begun in time is withdrawn, and the answer is
// false.
bool task_queue_call(TaskQueue *tasks, Task *task, void *context, int timeout_ms);
// Waits until the tasks that were sent before have run. False if they have not in time.
bool task_queue_flush(TaskQueue *tasks, int timeout_ms);

// For a queue that no thread owns: from now on, whoever sends a task runs it.
void task_queue_run_at_once(TaskQueue *tasks);
// Runs the waiting tasks, in order. With none it makes no system call.
void task_queue_run(TaskQueue *tasks);
// Signalled while a task waits.
Wakeup task_queue_wakeup(const TaskQueue *tasks);
