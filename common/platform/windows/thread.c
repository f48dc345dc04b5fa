#include "common/platform/thread.h"

#include <stdlib.h>

#include "common/platform/windows/win32.h"

struct Thread {
    HANDLE handle;
};

struct Mutex {
    SRWLOCK lock;
};

typedef struct {
    void (*run)(void *context);
    void *context;
} Job;

static DWORD WINAPI do_job(void *context)
{
    Job *job = context;
    job->run(job->context);
    free(job);
    return 0;
}

Thread *thread_start(const char *name, void (*run)(void *context), void *context)
{
    Job *job = NEW(Job);
    *job = (Job){run, context};
    Thread *thread = NEW(Thread);
    thread->handle = win32_require(CreateThread(NULL, 0, do_job, job, 0, NULL), name);
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        WaitForSingleObject(thread->handle, INFINITE);
    }
    thread_detach(thread);
}

void thread_detach(Thread *thread)
{
    if (thread) {
        CloseHandle(thread->handle);
        free(thread);
    }
}

// Zeroed, the lock is ready.
Mutex *mutex_new(void)
{
    return NEW(Mutex);
}

void mutex_free(Mutex *mutex)
{
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    AcquireSRWLockExclusive(&mutex->lock);
}

void mutex_unlock(Mutex *mutex)
{
    ReleaseSRWLockExclusive(&mutex->lock);
}

// The handle is the semaphore, so that a post touches no memory that its waiter may have freed.
Semaphore *semaphore_new(void)
{
    return win32_require(CreateSemaphoreA(NULL, 0, MAXLONG, NULL), "a semaphore");
}

void semaphore_free(Semaphore *semaphore)
{
    CloseHandle(semaphore);
}

void semaphore_post(Semaphore *semaphore)
{
    ReleaseSemaphore(semaphore, 1, NULL);
}

bool semaphore_take(Semaphore *semaphore, int timeout_ms)
{
    return WaitForSingleObject(semaphore, timeout_ms < 0 ? INFINITE : (DWORD)timeout_ms) ==
           WAIT_OBJECT_0;
}
