// Work that waits on the disk, done on a thread of its own or, where there are none, at once.
#pragma once

#include <stdatomic.h>
#include <stdbool.h>

#include "common/platform/thread.h"

// Zeroed, it is idle.
typedef struct {
    void (*work)(void *owner); // NULL while idle.
    void *owner;
    Thread *thread;
    atomic_bool is_done;
} Job;

// What `work` uses is its own until the job has been collected.
void job_start(Job *job, void (*work)(void *owner), void *owner);
// Both return true once for each job, which is then idle. Only the second waits for it.
bool job_collect(Job *job);
bool job_await(Job *job);

static inline bool job_is_idle(const Job *job)
{
    return !job->work;
}
