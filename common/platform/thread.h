// Threads, which leave every signal to the program's main thread, and locks between them.
#pragma once

typedef struct Thread Thread;
typedef struct Mutex Mutex;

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
