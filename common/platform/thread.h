// Threads, which leave every signal to the program's main thread, and locks between them.
#pragma once

#include <stdbool.h>

typedef struct Thread Thread;
typedef struct Mutex Mutex;
typedef struct Semaphore Semaphore;

// The name, of at most 15 bytes, shows in `top -H`. Like running out of memory, failure ends the
// program. Without FEATURE_THREADS, `run` is called at once.
Thread *thread_start(const char *name, void (*run)(void *context), void *context);
// Each thread is ended by one of these two. NULL is allowed.
void thread_join(Thread *thread);
void thread_detach(Thread *thread);

Mutex *mutex_new(void);
void mutex_free(Mutex *mutex);
void mutex_lock(Mutex *mutex);
void mutex_unlock(Mutex *mutex);

// It starts at zero. Unlike a Wakeup it takes no descriptor, so it can be made at any time.
Semaphore *semaphore_new(void);
// Its waiter may free it as soon as the wait is over.
void semaphore_free(Semaphore *semaphore);
void semaphore_post(Semaphore *semaphore);
// Returns whether it took a post in time. A negative timeout is for ever.
bool semaphore_take(Semaphore *semaphore, int timeout_ms);
