#include "protocol/replay/list.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "protocol/replay/replay.h"

static int compare_newest_first(const void *first, const void *second)
{
    const FileInfo *a = first;
    const FileInfo *b = second;
    if (a->modified_at != b->modified_at) {
        return a->modified_at < b->modified_at ? 1 : -1;
    }
    return file_name_compare(b->name, a->name);
}

static bool is_replay(const char *name)
{
    return text_ends_with(name, REPLAY_SUFFIX);
}

ReplayList replay_list_read(const char *folder)
{
    int count = 0;
    Error ignored;
    ReplayList replay_list = {.files = folder_list(folder, is_replay, &count, &ignored)};
    for (int i = 0; i < count; i++) {
        if (replay_list.files[i].is_regular) {
            replay_list.files[replay_list.count++] = replay_list.files[i];
        }
    }
    if (replay_list.count > 0) {
        qsort(replay_list.files, replay_list.count, sizeof(FileInfo), compare_newest_first);
    }
    return replay_list;
}

void replay_list_free(ReplayList *replay_list)
{
    free(replay_list->files);
    *replay_list = (ReplayList){0};
}
