// Saved runs on disk: one file each in `runs/`, and beside that a ledger of which save of which run
// each key may resume. So an old copy of a run's file brings back nothing.
#pragma once

#include "server/core/saved_run.h"

#define RUN_FOLDER "runs"
#define RUN_LEDGER "run-ledger.json"

// Beyond this many, the run that was left longest ago is dropped.
enum { SAVED_RUNS_MAX = 1000 };

// Does the job at once, and sets its `result`. A file that cannot be read is never changed.
void run_files_serve(const char *folder, RunJob *job, Error *error);
