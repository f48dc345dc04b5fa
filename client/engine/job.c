#include "client/engine/job.h"

#include <SDL.h>

static void run(void *owner)
{
    Job *job = owner;
    job->work(job->owner);
    SDL_TLSCleanup(); // SDL keeps an error message for each thread that calls it.
    job->is_done = true;
}

void job_start(Job *job, void (*work)(void *owner), void *owner)
{
    *job = (Job){.work = work, .owner = owner};
    job->thread = thread_start("gloam-job", run, job);
}

bool job_collect(Job *job)
{
    return job->is_done && job_await(job);
}

bool job_await(Job *job)
{
    bool was_busy = !job_is_idle(job);
    thread_join(job->thread);
    *job = (Job){0};
    return was_busy;
}
