#include "common/platform/thread.h"

#include <errno.h>
#include <pthread.h>
#include <semaphore.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include "common/base/basics.h"

struct Thread {
    pthread_t id;
};

struct Mutex {
    pthread_mutex_t lock;
};

struct Semaphore {
    sem_t count;
};

typedef struct {
    void (*run)(void *context);
    void *context;
} Start;

static void *enter(void *context)
{
    Start start = *(Start *)context;
    free(context);
    start.run(start.context);
    return NULL;
}

Thread *thread_start(const char *name, void (*run)(void *context), void *context)
{
    Start *start = NEW(Start);
    *start = (Start){run, context};
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &before);
    Thread *thread = NEW(Thread);
    int failure = pthread_create(&thread->id, NULL, enter, start);
    pthread_sigmask(SIG_SETMASK, &before, NULL);
    if (failure) {
        fprintf(stderr, "cannot start the thread %s: %s\n", name, strerror(failure));
        exit(EXIT_FAILURE);
    }
    pthread_setname_np(thread->id, name);
    return thread;
}

void thread_join(Thread *thread)
{
    if (thread) {
        pthread_join(thread->id, NULL);
        free(thread);
    }
}

void thread_detach(Thread *thread)
{
    if (thread) {
        pthread_detach(thread->id);
        free(thread);
    }
}

Mutex *mutex_new(void)
{
    Mutex *mutex = NEW(Mutex);
    pthread_mutex_init(&mutex->lock, NULL);
    return mutex;
}

void mutex_free(Mutex *mutex)
{
    pthread_mutex_destroy(&mutex->lock);
    free(mutex);
}

void mutex_lock(Mutex *mutex)
{
    pthread_mutex_lock(&mutex->lock);
}

void mutex_unlock(Mutex *mutex)
{
    pthread_mutex_unlock(&mutex->lock);
}

Semaphore *semaphore_new(void)
{
    Semaphore *semaphore = NEW(Semaphore);
    sem_init(&semaphore->count, 0, 0);
    return semaphore;
}

void semaphore_free(Semaphore *semaphore)
{
    sem_destroy(&semaphore->count);
    free(semaphore);
}

void semaphore_post(Semaphore *semaphore)
{
    sem_post(&semaphore->count);
}

// By the wall clock, since ThreadSanitizer does not know sem_clockwait.
bool semaphore_take(Semaphore *semaphore, int timeout_ms)
{
    enum { BILLION = 1000000000 };
    struct timespec end;
    clock_gettime(CLOCK_REALTIME, &end);
    int64_t nanoseconds = end.tv_nsec + (int64_t)timeout_ms * 1000000;
    end = (struct timespec){end.tv_sec + nanoseconds / BILLION, nanoseconds % BILLION};
    int failure = 0;
    do {
        failure =
            timeout_ms < 0 ? sem_wait(&semaphore->count) : sem_timedwait(&semaphore->count, &end);
    } while (failure && errno == EINTR);
    return !failure;
}
