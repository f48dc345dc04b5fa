// Whole files and the folders that Gloam keeps them in.
#pragma once

#include <stdio.h>

#include "common/base/error.h"
#include "common/base/micros.h"

typedef struct {
    char text[4096];
} Path;

#define NO_HOME "this user has no home folder; set HOME"

Path path_of(const char *text);
// Empty if `folder` is, so that a folder that is not known never turns into the root.
Path path_join(const char *folder, const char *name);
// A file or folder of the game's own data, found from where the running program is.
Path path_of_data(const char *name);
// The same for what the build makes, which until it is installed lies beside the program.
Path path_of_built(const char *name);
// `name` as it is if it is absolute, or else in the folder of the file `owner`.
Path path_beside(const char *owner, const char *name);
Path path_parent(const char *text);
// What follows the last separator.
const char *path_name(const char *text);
bool path_is_absolute(const char *text);
// Absolute, and without links if the file exists.
Path path_resolve(const char *text);
// By HOME, or else the user database. Empty if neither knows.
Path path_of_home(void);
// The user's own folders for Gloam, by the XDG rules or in AppData. They may not exist yet; empty
// without a home.
Path path_of_user_config(void);
Path path_of_user_data(void);

typedef struct {
    char name[256];
    bool is_regular;
    int64_t bytes;
    Micros modified_at; // Since 1970.
} FileInfo;

// False if there is no such file. It leaves the name alone.
bool file_info(const char *path, FileInfo *info);

// As strcmp, but puts "2" before "10".
int file_name_compare(const char *a, const char *b);
// The entries whose names are wanted, to be freed, in that order. NULL, and a `count` of 0, if the
// folder cannot be read; `error` then holds only the cause.
FileInfo *folder_list(const char *path, bool (*is_wanted)(const char *name), int *count,
                      Error *error);

// Makes a folder and its parents, for the user alone.
bool folder_make(const char *path, Error *error);

// Makes the folder, and waits until no other process holds it. Returns the lock, or -1. A file
// cannot be locked itself, because `file_write` replaces it.
int folder_lock(const char *path, Error *error);
void folder_unlock(int lock);
// In bytes. False if the disk tells no size.
bool folder_disk_space(const char *path, int64_t *total, int64_t *available);

bool file_exists(const char *path);
// Not the same as not existing, which is also said of a file in a folder that cannot be read.
bool file_is_missing(const char *path);
bool file_remove(const char *path);
// Renames `draft`, or only removes it if `path` exists already.
bool file_move_if_new(const char *draft, const char *path, Error *error);

typedef enum { FILE_READ, FILE_UPDATE, FILE_CREATE_NEW } FileMode;

// As fopen, with its errno, in binary.
FILE *file_open(const char *path, FileMode mode);
// The file's bytes and a terminator, to be freed; NULL if unreadable or over `size_max`.
char *file_read(const char *path, size_t size_max, size_t *size, Error *error);
// Atomic: after a crash or on a full disk the file is wholly old or wholly new.
bool file_write(const char *path, const void *bytes, size_t size, unsigned mode, Error *error);
