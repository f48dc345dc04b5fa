// The replay files in a folder.
#pragma once

#include "common/base/basics.h"
#include "common/base/micros.h"

typedef struct {
    char name[256];
    int64_t bytes;
    Micros modified_at; // Since 1970.
} ShelfFile;

typedef struct {
    ShelfFile *files; // Newest first.
    int count;
} Shelf;

// Lists the plain files that end in REPLAY_SUFFIX, and opens none. A missing folder is empty.
Shelf shelf_read(const char *folder);
void shelf_free(Shelf *shelf);
