// The replay files in a folder.
#pragma once

#include "common/platform/file.h"

typedef struct {
    FileInfo *files; // Newest first.
    int count;
} ReplayList;

// Lists the plain files that end in REPLAY_SUFFIX, and opens none. A missing folder is empty.
ReplayList replay_list_read(const char *folder);
void replay_list_free(ReplayList *replay_list);
