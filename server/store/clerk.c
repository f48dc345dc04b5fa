#include "server/store/clerk.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/base/file.h"
#include "protocol/system/clock.h"
#include "server/thread/worker.h"

enum { WAITING_MAX = 1024, CALL_WAIT_MS = 1000 };
#define STOP_WAIT (400 * MILLISECOND)

struct Clerk {
    Path folder;
    sqlite3 *database;
    Worker worker;
    atomic_int waiting;
    _Atomic Micros give_up_at;
};

typedef struct {
    Clerk *clerk;
    ClerkWork *work;
    ClerkDone *done;
    void *context;
    Mailbox *replies;
    bool is_done;
    Error failure;
} Errand;

Clerk *clerk_start(const char *folder)
{
    Clerk *clerk = NEW(Clerk);
    clerk->folder = path_of(folder);
    clerk->give_up_at = INT64_MAX;
    worker_start(&clerk->worker, "gloam-clerk");
    return clerk;
}

void clerk_stop(Clerk *clerk)
{
    clerk->give_up_at = clock_now() + STOP_WAIT;
    worker_stop(&clerk->worker);
    sqlite3_close(clerk->database);
    free(clerk);
}

static void attempt(void *context)
{
    Errand *errand = context;
    Clerk *clerk = errand->clerk;
    if (clock_now() > clerk->give_up_at) {
        error_set(&errand->failure, DATABASE_NAME ": the server stopped before the disk was ready");
        return;
    }
    if (!clerk->database) {
        clerk->database = database_open(clerk->folder.text, &errand->failure);
    }
    errand->is_done =
        clerk->database && errand->work(clerk->database, errand->context, &errand->failure);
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

void clerk_post(Clerk *clerk, ClerkWork *work, ClerkDone *done, void *context, Mailbox *replies)
{
    Errand *errand = NEW(Errand);
    *errand = (Errand){
        .clerk = clerk, .work = work, .done = done, .context = context, .replies = replies};
    if (clerk->waiting >= WAITING_MAX) {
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
