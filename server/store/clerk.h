// The thread that does all the database's work, so that no tick waits for the disk.
#pragma once

#include "server/core/services.h"
#include "server/log/log.h"
#include "server/store/database.h"
#include "server/thread/mailbox.h"

typedef struct Clerk Clerk;

typedef bool ClerkWork(sqlite3 *database, void *context, Error *error);
// `failure` is NULL if the work was done.
typedef void ClerkDone(void *context, const Error *failure);

// The database is opened afresh for each piece of work, so it may be replaced or moved at any time.
Clerk *clerk_start(const char *folder);
// Saves the scores that an earlier run left waiting. `log` hears what becomes of late scores.
// Call it before posting any work.
void clerk_resume_saving(Clerk *clerk, const Log *log);
// Saves every waiting score, if need be in a spool file. Other work that a slow or locked disk does
// not allow within moments fails.
void clerk_stop(Clerk *clerk);

// Returns at once. Saves the job's row if it names a game, then does `work` unless that is NULL.
// `done` is always posted to `replies`, after them or in their place. A save is never refused, and
// one that fails is tried again until it works; `done` hears only of the first try.
void clerk_post(Clerk *clerk, const ScoreJob *job, ClerkWork *work, ClerkDone *done, void *context,
                Mailbox *replies);
// Waits for the work. The error names the folder.
bool clerk_call(Clerk *clerk, ClerkWork *work, void *context, Error *error);
