// How a recorded round ended, and who was in it. Every replay can say, since this is its last
// frame.
#pragma once

#include "protocol/replay/replay.h"

typedef struct {
    Status status;
    Roster roster;
} ReplayEnding;

// It reads the whole file, so keep it off a thread that draws.
bool replay_read_ending(const char *path, ReplayEnding *ending);
