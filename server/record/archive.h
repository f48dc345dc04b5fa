// The folder of replays on disk: it names files, adds to them, and keeps them within the cap and
// the free space. Any of it may block, so only the recorder's thread comes here.
#pragma once

#include "common/platform/file.h"
#include "protocol/replay/replay.h"

// To start one, fill in `room` and `started_at` and zero the rest.
typedef struct ArchiveFile {
    char room[NAME_SIZE];
    int64_t started_at;

    char name[REPLAY_FILE_NAME_SIZE]; // Empty until the file is made.
    int64_t bytes;
    struct ArchiveFile *next_open;
} ArchiveFile;

// To start one, fill in `folder` and `bytes_max` and zero the rest.
typedef struct {
    Path folder;
    int64_t bytes_max;

    int64_t bytes_spare; // What may be written before the folder must be counted again.
    int serial;
    ArchiveFile *open; // These are never deleted.
} Archive;

// Makes the file on the first call, whose bytes must be the start of a replay. After a failure it
// holds what had been written before.
bool archive_append(Archive *archive, ArchiveFile *file, const void *bytes, size_t size,
                    Error *error);
// Call for every file that was started, whatever became of it.
void archive_close(Archive *archive, ArchiveFile *file);
