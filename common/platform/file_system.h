// What each system gives the shared part of file.h. Those that fail set errno.
#pragma once

#include "common/platform/file.h"

// What may stand between a path's names.
extern const char PATH_SEPARATORS[];

// The length of the "/" or "C:/" that makes a path absolute, or 0.
size_t path_root_length(const char *text);
// Empty if it is not known.
Path path_of_program(void);

// For the user alone. One that is there already counts as made.
bool folder_make_one(const char *path);
// Calls `visit` with each name in it.
bool folder_visit(const char *path, void (*visit)(void *context, const char *name), void *context);

// Makes a file with a name of its own beside `path`.
FILE *file_open_draft(const char *path, unsigned mode, Path *draft);
// Waits until the disk holds what was flushed.
bool file_sync(FILE *file);
bool file_replace(const char *draft, const char *path);

// Sets the error from errno, and returns false.
bool file_fail(Error *error, const char *path);
