// Records rounds into a folder of replay files. The tick only encodes; a thread of the recorder's
// own does everything that touches the disk, so a slow or full one never harms the game.
#pragma once

#include "common/view/roster.h"
#include "common/view/view.h"
#include "server/log/log.h"

typedef struct Recorder Recorder;

// The folder is made when it is first needed. Our replays in it are kept within `bytes_max`, and
// from filling the disk, by deleting the oldest. Trouble is logged once, through a copy of `log`.
Recorder *recorder_new(const char *folder, int64_t bytes_max, const Log *log);
// Every recording must have ended. Waits for what is still to be written. NULL is allowed.
void recorder_free(Recorder *recorder);

// The three recording functions of `Services`. The first takes a Recorder, or NULL to record
// nothing, and returns the context of the other two.
void *recorder_begin(void *recorder, const char *room, int mode, const Level *level);
void recorder_record(void *context, const View *whole, const Roster *roster);
void recorder_end(void *context);
