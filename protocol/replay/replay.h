// Replay files: a room's whole world over time, with its level. The format names its own fields and
// shares nothing with the wire, so later rules and protocols cannot spoil it.
#pragma once

#include "common/base/error.h"
#include "common/base/micros.h"
#include "common/view/roster.h"
#include "common/view/view.h"

#define REPLAY_SUFFIX ".gloamreplay"
// Where a host keeps them, inside its data folder.
#define REPLAY_FOLDER "replays"

typedef struct {
    char room[NAME_SIZE];
    int mode;
    char level[NAME_SIZE]; // Its title.
    int64_t started_at;    // In seconds since 1970.
    Micros length;
} ReplaySummary;

// Cheap enough for a list: it reads the two ends of the file.
bool replay_summarise(const char *path, ReplaySummary *summary, Error *error);

typedef struct ReplayWriter ReplayWriter;

// One file holds one round. `started_at` is in seconds since 1970.
ReplayWriter *replay_create(const char *path, const char *room, int mode, const Level *level,
                            int64_t started_at, Error *error);
// `whole` is a capture of the world. After a failure, only close the writer.
bool replay_record(ReplayWriter *writer, const View *whole, const Roster *roster, Error *error);
// Frees the writer either way.
bool replay_close(ReplayWriter *writer, Error *error);
