// Sees each score into the database: in batches, again after a failure, and by way of a spool file
// if the server stops first. Only the database worker's thread comes here.
#pragma once

#include "common/base/micros.h"
#include "common/platform/file.h"
#include "server/log/log.h"
#include "server/store/score_queue.h"

// To start one, fill in `folder` and `log` and zero the rest.
typedef struct {
    Path folder;
    Log log;

    ScoreQueue queue;
    bool has_imported;  // The spool files of earlier runs.
    Micros retry_delay; // 0 unless the last flush failed.
    Error failure;
} ScoreWriter;

void score_writer_add(ScoreWriter *writer, const ScoreJob *job);
// Saves all that waits. If that fails, call it again after `retry_delay`.
bool score_writer_flush(ScoreWriter *writer);
// Spools what still waits. If even that fails, the log gets every score.
void score_writer_close(ScoreWriter *writer);
