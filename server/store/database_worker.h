// The thread that does all the database's work, so that no tick waits for the disk.
#pragma once

#include "server/core/services.h"
#include "server/log/log.h"
#include "server/store/database.h"
#include "server/thread/task_queue.h"

typedef struct DatabaseWorker DatabaseWorker;

typedef bool DatabaseWork(sqlite3 *database, void *context, Error *error);
// `failure` is NULL if the work was done.
typedef void DatabaseDone(void *context, const Error *failure);

// The database is opened afresh for each piece of work, so it may be replaced or moved at any time.
DatabaseWorker *database_worker_start(const char *folder);
// Saves the scores that an earlier run left waiting. `log` hears what becomes of late scores.
// Call it before posting any work.
void database_worker_resume_saving(DatabaseWorker *db_worker, const Log *log);
// Saves every waiting score, if need be in a spool file. Other work that a slow or locked disk does
// not allow within moments fails.
void database_worker_stop(DatabaseWorker *db_worker);

// Returns at once. Saves the job's row if it names a game, then does `work` unless that is NULL.
// `done` is always posted to `replies`, after them or in their place. A save is never refused, and
// one that fails is tried again until it works; `done` hears only of the first try.
void database_worker_post(DatabaseWorker *db_worker, const ScoreJob *job, DatabaseWork *work,
                          DatabaseDone *done, void *context, TaskQueue *replies);
// Waits for the work. The error names the folder.
bool database_worker_call(DatabaseWorker *db_worker, DatabaseWork *work, void *context,
                          Error *error);
