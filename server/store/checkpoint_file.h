// A checkpoint as the JSON file that one server leaves for the next, which may be a later release.
#pragma once

#include "common/base/error.h"
#include "server/core/checkpoint.h"

// Times are in seconds since 1970.
bool checkpoint_save(const char *path, const Checkpoint *checkpoint, int64_t now, Error *error);
// Reads the file and removes it. With no file, or one whose clients have given up waiting, the
// checkpoint is empty, as it is after a fault.
bool checkpoint_take(const char *path, Checkpoint *checkpoint, int64_t now, Error *error);
