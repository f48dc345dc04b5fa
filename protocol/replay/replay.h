// Replay files: a room's whole world over time, with its level. The format names its own fields and
// shares nothing with the wire, so later rules and protocols cannot spoil it.
#pragma once

#include "common/base/error.h"
#include "common/base/micros.h"
#include "common/view/roster.h"
#include "common/view/view.h"
#include "protocol/codec/bytes.h"

#define REPLAY_SUFFIX ".gloamreplay"
// Where a host keeps them, inside its data folder.
#define REPLAY_FOLDER "replays"

enum { REPLAY_BYTES_MAX = 100 * 1024 * 1024, REPLAY_FILE_NAME_SIZE = 96 };

typedef struct {
    char room[NAME_SIZE];
    int mode;
    char level[NAME_SIZE]; // Its title.
    int64_t started_at;    // In seconds since 1970.
    Micros length;
    char file_name[REPLAY_FILE_NAME_SIZE]; // As it was recorded; empty in files from 0.1.0.
} ReplaySummary;

// Cheap enough for a list: it reads only the two ends of a file, unless that was cut short.
bool replay_summarise(const char *path, ReplaySummary *summary, Error *error);
// The same, but for the length. It reads only the start of the file.
bool replay_read_head(const char *path, ReplaySummary *summary);
// Adds to `out` the start of a replay, as `replay_begin` gave it, with a file name in its summary.
void replay_put_named(Bytes *out, const void *start, size_t size, const char *file_name);

// Turns one round into the bytes of a file, which each call adds to `out`. It touches no disk, so
// the caller decides when to write, and on which thread.
typedef struct ReplayWriter ReplayWriter;

ReplayWriter *replay_begin(const char *room, int mode, const Level *level, int64_t started_at,
                           Bytes *out);
// `whole` is a capture of the world.
void replay_record(ReplayWriter *writer, const View *whole, const Roster *roster, Bytes *out);
// Frees the writer.
void replay_end(ReplayWriter *writer, Bytes *out);
