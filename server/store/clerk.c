#include "server/store/clerk.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "protocol/system/clock.h"
#include "server/store/score_writer.h"
#include "server/thread/worker.h"

enum { WAITING_MAX = 1024, CALL_WAIT_MS = 1000 };
#define STOP_WAIT (400 * MILLISECOND)

struct Clerk {
    Path folder;
    Worker worker;
    Mailbox *saves; // Apart from the errands, so that one transaction can take them all.
    atomic_int waiting;
    _Atomic Micros stopped_at;

    // The worker's own.
    ScoreWriter writer;
    Micros failed_at;
};

typedef struct {
    Clerk *clerk;
    ScoreJob save; // Its game is 0 if there is nothing to save.
    ClerkWork *work;
    ClerkDone *done;
    void *context;
    Mailbox *replies;
    bool is_queued, is_done;
    Error failure;
} Errand;

static void flush_scores(void *context)
{
    Clerk *clerk = context;
    mailbox_run(clerk->saves);
    // A stop has time for one failure only.
    if (clerk->failed_at < clerk->stopped_at && !score_writer_flush(&clerk->writer)) {
        clerk->failed_at = clock_now();
        worker_set_timer(&clerk->worker, clerk->failed_at + clerk->writer.retry_delay, flush_scores,
                         clerk);
    }
}

Clerk *clerk_start(const char *folder)
{
    Clerk *clerk = NEW(Clerk);
    clerk->folder = path_of(folder);
    clerk->writer.folder = clerk->folder;
    clerk->saves = mailbox_new();
    clerk->stopped_at = INT64_MAX;
    worker_start(&clerk->worker, "gloam-clerk");
    return clerk;
}

// The worker has had no task yet, so its writer is still ours to set.
void clerk_resume_saving(Clerk *clerk, const Log *log)
{
    clerk->writer.log = *log;
    mailbox_post(clerk->worker.mailbox, flush_scores, clerk);
}

static void finish_saving(void *context)
{
    Clerk *clerk = context;
    flush_scores(clerk);
    score_writer_close(&clerk->writer);
}

void clerk_stop(Clerk *clerk)
{
    clerk->stopped_at = clock_now();
    mailbox_post(clerk->worker.mailbox, finish_saving, clerk);
    worker_stop(&clerk->worker);
    mailbox_free(clerk->saves);
    free(clerk);
}

static void queue_score(void *context)
{
    Errand *errand = context;
    score_writer_add(&errand->clerk->writer, &errand->save);
    errand->is_queued = true;
}

// The first errand of a crowd saves for them all.
static bool save_score(Errand *errand)
{
    const ScoreWriter *writer = &errand->clerk->writer;
    if (!errand->is_queued) {
        flush_scores(errand->clerk);
    }
    return !score_queue_has(&writer->queue, errand->save.game) ||
           error_set(&errand->failure, "%s; the score is kept, to be saved later",
                     writer->failure.text);
}

static bool do_work(Errand *errand)
{
    Clerk *clerk = errand->clerk;
    if (clock_now() - STOP_WAIT > clerk->stopped_at) {
        return error_set(&errand->failure,
                         DATABASE_NAME ": the server stopped before the disk was ready");
    }
    sqlite3 *database = database_open(clerk->folder.text, &errand->failure);
    bool is_done = database && errand->work(database, errand->context, &errand->failure);
    sqlite3_close(database);
    return is_done;
}

static void attempt(void *context)
{
    Errand *errand = context;
    errand->is_done =
        (!errand->save.game || save_score(errand)) && (!errand->work || do_work(errand));
}

static void report(void *context)
{
    Errand *errand = context;
    errand->done(errand->context, errand->is_done ? NULL : &errand->failure);
    free(errand);
}

static void attempt_and_reply(void *context)
{
    Errand *errand = context;
    attempt(errand);
    errand->clerk->waiting--;
    mailbox_post(errand->replies, report, errand);
}

void clerk_post(Clerk *clerk, const ScoreJob *job, ClerkWork *work, ClerkDone *done, void *context,
                Mailbox *replies)
{
    Errand *errand = NEW(Errand);
    *errand = (Errand){.clerk = clerk,
                       .save = *job,
                       .work = work,
                       .done = done,
                       .context = context,
                       .replies = replies};
    if (job->game) {
        mailbox_post(clerk->saves, queue_score, errand);
    } else if (clerk->waiting >= WAITING_MAX) {
        error_set(&errand->failure, DATABASE_NAME ": %d requests are waiting for the disk already",
                  WAITING_MAX);
        mailbox_post(replies, report, errand);
        return;
    }
    clerk->waiting++;
    mailbox_post(clerk->worker.mailbox, attempt_and_reply, errand);
}

bool clerk_call(Clerk *clerk, ClerkWork *work, void *context, Error *error)
{
    Errand errand = {.clerk = clerk, .work = work, .context = context};
    if (!mailbox_call(clerk->worker.mailbox, attempt, &errand, CALL_WAIT_MS)) {
        error_set(&errand.failure, DATABASE_NAME ": the disk is too busy; try again");
    }
    return errand.is_done || error_set(error, "%s: %s", clerk->folder.text, errand.failure.text);
}
