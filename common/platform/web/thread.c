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
