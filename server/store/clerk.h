// The thread that does all the database's work, so that no tick waits for the disk.
#pragma once

#include "server/store/database.h"
#include "server/thread/mailbox.h"

typedef struct Clerk Clerk;

typedef bool ClerkWork(sqlite3 *database, void *context, Error *error);
// `failure` is NULL if the work was done.
typedef void ClerkDone(void *context, const Error *failure);

// The database is opened for the first work, and again for the next if that failed.
Clerk *clerk_start(const char *folder);
// Finishes the waiting work; what a slow or locked disk does not allow within moments fails.
void clerk_stop(Clerk *clerk);

// Returns at once. `done` is always posted to `replies`, after the work or in its place.
void clerk_post(Clerk *clerk, ClerkWork *work, ClerkDone *done, void *context, Mailbox *replies);
// Waits for the work. The error names the folder.
bool clerk_call(Clerk *clerk, ClerkWork *work, void *context, Error *error);
