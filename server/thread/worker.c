#include "server/thread/worker.h"

#include "server/thread/thread.h"

static void *run(void *context)
{
    Worker *worker = context;
    while (!worker->is_stopped) {
        bell_wait(mailbox_bell(worker->mailbox), WAIT_FOR_EVER);
        mailbox_run(worker->mailbox);
    }
    return NULL;
}

void worker_start(Worker *worker, const char *name)
{
    *worker = (Worker){.mailbox = mailbox_new()};
    worker->thread = thread_start(name, run, worker);
}

static void stop(void *context)
{
    Worker *worker = context;
    worker->is_stopped = true;
}

void worker_stop(Worker *worker)
{
    mailbox_post(worker->mailbox, stop, worker);
    pthread_join(worker->thread, NULL);
    mailbox_free(worker->mailbox);
}
