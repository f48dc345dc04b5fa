// A page has one thread, so work is done at once and nothing needs a lock or a wake-up.
#include "common/platform/thread.h"

#include <stddef.h>

#include "common/platform/wakeup.h"

Thread *thread_start(const char *name, void (*run)(void *context), void *context)
{
    (void)name;
    run(context);
    return NULL;
}

void thread_join(Thread *thread)
{
    (void)thread;
}

void thread_detach(Thread *thread)
{
    (void)thread;
}

Mutex *mutex_new(void)
{
    return NULL;
}

void mutex_free(Mutex *mutex)
{
    (void)mutex;
}

void mutex_lock(Mutex *mutex)
{
    (void)mutex;
}

void mutex_unlock(Mutex *mutex)
{
    (void)mutex;
}

Semaphore *semaphore_new(void)
{
    return NULL;
}

void semaphore_free(Semaphore *semaphore)
{
    (void)semaphore;
}

void semaphore_post(Semaphore *semaphore)
{
    (void)semaphore;
}

// Whatever could post to it has already run.
bool semaphore_take(Semaphore *semaphore, int timeout_ms)
{
    (void)semaphore;
    (void)timeout_ms;
    return true;
}

Wakeup wakeup_new(void)
{
    return (Wakeup){0};
}

void wakeup_free(Wakeup wakeup)
{
    (void)wakeup;
}

void wakeup_signal(Wakeup wakeup)
{
    (void)wakeup;
}

void wakeup_clear(Wakeup wakeup)
{
    (void)wakeup;
}

// Whatever could signal it has already run.
bool wakeup_wait(Wakeup wakeup, int timeout_ms)
{
    (void)wakeup;
    (void)timeout_ms;
    return true;
}
