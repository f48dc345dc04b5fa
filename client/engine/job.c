#include "client/engine/job.h"

static int run(void *owner)
{
    Job *job = owner;
    job->work(job->owner);
    job->is_done = true;
    return 0;
}

void job_start(Job *job, void (*work)(void *owner), void *owner)
{
    *job = (Job){.work = work, .owner = owner};
    job->thread = SDL_CreateThread(run, "job", job);
    if (!job->thread) {
        run(job);
    }
}

bool job_collect(Job *job)
{
    return job->is_done && job_await(job);
}

bool job_await(Job *job)
{
    bool was_busy = !job_is_idle(job);
    SDL_WaitThread(job->thread, NULL);
    *job = (Job){0};
    return was_busy;
}
