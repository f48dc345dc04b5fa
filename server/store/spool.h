// Scores that the database had still not taken when a server stopped. They wait beside it, in small
// databases of their own, for the next start. Every call here may block on the disk.
#pragma once

#include "common/platform/file.h"
#include "server/log/log.h"
#include "server/store/score_queue.h"

// The queue must not be empty. Fills in `path` even if it fails.
bool spool_write(const char *folder, const ScoreQueue *queue, Path *path, Error *error);
// Moves the scores of each spool file into the database, and is false if that refuses them. A file
// that cannot be read is logged and left as it is.
bool spool_import(const char *folder, const Log *log, Error *error);
