#include "server/store/database_worker.h"

#include <stdatomic.h>
#include <stdlib.h>

#include "common/platform/clock.h"
#include "server/store/score_writer.h"
#include "server/thread/worker.h"

enum { WAITING_MAX = 1024, CALL_WAIT_MS = 1000 };
#define STOP_WAIT (400 * MILLISECOND)

struct DatabaseWorker {
    Path folder;
    Worker worker;
    TaskQueue *saves; // Apart from the tasks, so that one transaction can take them all.
    atomic_int waiting;
    _Atomic Micros stopped_at;

    // The worker's own.
    ScoreWriter writer;
    Micros failed_at;
};

typedef struct {
    DatabaseWorker *db_worker;
    ScoreJob save; // Its game is 0 if there is nothing to save.
    DatabaseWork *work;
    DatabaseDone *done;
    void *context;
    TaskQueue *replies;
    bool is_queued, is_done;
    Error failure;
} DatabaseJob;

static void flush_scores(void *context)
{
    DatabaseWorker *db_worker = context;
    task_queue_run(db_worker->saves);
    // A stop has time for one failure only.
    if (db_worker->failed_at < db_worker->stopped_at && !score_writer_flush(&db_worker->writer)) {
        db_worker->failed_at = clock_now();
        worker_set_timer(&db_worker->worker, db_worker->failed_at + db_worker->writer.retry_delay,
                         flush_scores, db_worker);
    }
}

DatabaseWorker *database_worker_start(const char *folder)
{
    DatabaseWorker *db_worker = NEW(DatabaseWorker);
    db_worker->folder = path_of(folder);
    db_worker->writer.folder = db_worker->folder;
    db_worker->saves = task_queue_new();
    db_worker->stopped_at = INT64_MAX;
    worker_start(&db_worker->worker, "gloam-database");
    return db_worker;
}

// The worker has had no task yet, so its writer is still ours to set.
void database_worker_resume_saving(DatabaseWorker *db_worker, const Log *log)
{
    db_worker->writer.log = *log;
    task_queue_post(db_worker->worker.tasks, flush_scores, db_worker);
}

static void finish_saving(void *context)
{
    DatabaseWorker *db_worker = context;
    flush_scores(db_worker);
    score_writer_close(&db_worker->writer);
}

void database_worker_stop(DatabaseWorker *db_worker)
{
    db_worker->stopped_at = clock_now();
    task_queue_post(db_worker->worker.tasks, finish_saving, db_worker);
    worker_stop(&db_worker->worker);
    task_queue_free(db_worker->saves);
    free(db_worker);
}

static void queue_score(void *context)
{
    DatabaseJob *task = context;
    score_writer_add(&task->db_worker->writer, &task->save);
    task->is_queued = true;
}

// The first task of a crowd saves for them all.
static bool save_score(DatabaseJob *task)
{
    const ScoreWriter *writer = &task->db_worker->writer;
    if (!task->is_queued) {
        flush_scores(task->db_worker);
    }
    return !score_queue_has(&writer->queue, task->save.game) ||
           error_set(&task->failure, "%s; the score is kept, to be saved later",
                     writer->failure.text);
}

static bool do_work(DatabaseJob *task)
{
    DatabaseWorker *db_worker = task->db_worker;
    if (clock_now() - STOP_WAIT > db_worker->stopped_at) {
        return error_set(&task->failure,
                         DATABASE_NAME ": the server stopped before the disk was ready");
    }
    sqlite3 *database = database_open(db_worker->folder.text, &task->failure);
    bool is_done = database && task->work(database, task->context, &task->failure);
    sqlite3_close(database);
    return is_done;
}

static void attempt(void *context)
{
    DatabaseJob *task = context;
    task->is_done = (!task->save.game || save_score(task)) && (!task->work || do_work(task));
}

static void report(void *context)
{
    DatabaseJob *task = context;
    task->done(task->context, task->is_done ? NULL : &task->failure);
    free(task);
}

static void attempt_and_reply(void *context)
{
    DatabaseJob *task = context;
    attempt(task);
    task->db_worker->waiting--;
    task_queue_post(task->replies, report, task);
}

void database_worker_post(DatabaseWorker *db_worker, const ScoreJob *job, DatabaseWork *work,
                          DatabaseDone *done, void *context, TaskQueue *replies)
{
    DatabaseJob *task = NEW(DatabaseJob);
    *task = (DatabaseJob){.db_worker = db_worker,
                          .save = *job,
                          .work = work,
                          .done = done,
                          .context = context,
                          .replies = replies};
    if (job->game) {
        task_queue_post(db_worker->saves, queue_score, task);
    } else if (db_worker->waiting >= WAITING_MAX) {
        error_set(&task->failure, DATABASE_NAME ": %d requests are waiting for the disk already",
                  WAITING_MAX);
        task_queue_post(replies, report, task);
        return;
    }
    db_worker->waiting++;
    task_queue_post(db_worker->worker.tasks, attempt_and_reply, task);
}

bool database_worker_call(DatabaseWorker *db_worker, DatabaseWork *work, void *context,
                          Error *error)
{
    DatabaseJob task = {.db_worker = db_worker, .work = work, .context = context};
    if (!task_queue_call(db_worker->worker.tasks, attempt, &task, CALL_WAIT_MS)) {
        error_set(&task.failure, DATABASE_NAME ": the disk is too busy; try again");
    }
    return task.is_done || error_set(error, "%s: %s", db_worker->folder.text, task.failure.text);
}
