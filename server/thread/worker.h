// A thread that does nothing but run the tasks in its mailbox.
#pragma once

#include <pthread.h>

#include "server/thread/mailbox.h"

typedef struct {
    Mailbox *mailbox;
    pthread_t thread;
    bool is_stopped; // The thread's own.
} Worker;

// The worker must not move until it has been stopped.
void worker_start(Worker *worker, const char *name);
// Waits for the tasks that were sent before.
void worker_stop(Worker *worker);
