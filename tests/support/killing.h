// Saves in a child process, which meets a real SIGKILL or a full disk in the middle of one.
#pragma once

#include "common/platform/file.h"

typedef bool Save(const Path *folder, int number, Error *error);

// Makes saves, numbered from `first`, until killed at some moment after the first is finished.
// Returns the number of the first unfinished one.
int save_until_killed(const Path *folder, Save *save, int first);

typedef struct {
    // One that did not finish is made again under the same number.
    Save *save;
    // Fails the test unless the folder opens without a fault, and has every save below `count`.
    void (*expect)(const Path *folder, int count);
} StoredFormat;

// Kills saves at any moment, and then cuts them short at many sizes, by a kill and by a full disk.
void assert_loses_nothing(const Path *folder, StoredFormat format);

// Zeroed memory that children share.
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);
