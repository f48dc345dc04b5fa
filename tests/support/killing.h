// Saves in a child process, which meets a real SIGKILL in the middle of one.
#pragma once

#include "common/platform/file.h"

typedef bool Save(const Path *folder, int number, Error *error);

// Makes saves, numbered from `first`, until killed at some moment after the first is finished.
// Returns the number of the first unfinished one.
int save_until_killed(const Path *folder, Save *save, int first);

// Zeroed memory that children share.
void *shared_new(size_t size);
void shared_free(void *memory, size_t size);
