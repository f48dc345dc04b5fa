// Replay files: a room's whole world over time, with its level. The format names its own fields and
// shares nothing with the wire, so later rules and protocols cannot spoil it.
#pragma once

#include "common/base/error.h"
#include "common/base/micros.h"
#include "common/view/roster.h"
#include "common/view/view.h"
#include "protocol/replay/bytes.h"

#define REPLAY_SUFFIX ".gloamreplay"
// Where a host keeps them, inside its data folder.
#define REPLAY_FOLDER "replays"

enum { REPLAY_BYTES_MAX = 100 * 1024 * 1024 };

typedef struct {
    char room[NAME_SIZE];
    int mode;
    char level[NAME_SIZE]; // Its title.
    int64_t started_at;    // In seconds since 1970.
    Micros length;
} ReplaySummary;

// Cheap enough for a list: it reads only the two ends of a file, unless that was cut short.
bool replay_summarise(const char *path, ReplaySummary *summary, Error *error);
// Whether the file begins as a replay of any version does.
bool replay_has_magic(const char *path);

// Turns one round into the bytes of a file, which each call adds to `out`. It touches no disk, so
// the caller decides when to write, and on which thread.
typedef struct ReplayWriter ReplayWriter;

ReplayWriter *replay_begin(const char *room, int mode, const Level *level, int64_t started_at,
                           Bytes *out);
// `whole` is a capture of the world.
void replay_record(ReplayWriter *writer, const View *whole, const Roster *roster, Bytes *out);
// Frees the writer.
void replay_end(ReplayWriter *writer, Bytes *out);
