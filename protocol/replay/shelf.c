#include "protocol/replay/shelf.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

#include "protocol/replay/replay.h"

static int compare_newest_first(const void *first, const void *second)
{
    const ShelfFile *a = first;
    const ShelfFile *b = second;
    if (a->modified_at != b->modified_at) {
        return a->modified_at < b->modified_at ? 1 : -1;
    }
    return strverscmp(b->name, a->name);
}

Shelf shelf_read(const char *folder)
{
    Shelf shelf = {0};
    DIR *listing = opendir(folder);
    if (!listing) {
        return shelf;
    }
    int capacity = 0;
    for (struct dirent *entry = readdir(listing); entry; entry = readdir(listing)) {
        struct stat facts;
        if (fnmatch("*" REPLAY_SUFFIX, entry->d_name, 0) != 0 ||
            fstatat(dirfd(listing), entry->d_name, &facts, 0) != 0 || !S_ISREG(facts.st_mode)) {
            continue;
        }
        shelf.files = memory_grow(shelf.files, shelf.count, &capacity, sizeof(ShelfFile));
        ShelfFile *file = &shelf.files[shelf.count++];
        snprintf(file->name, sizeof file->name, "%s", entry->d_name);
        file->bytes = facts.st_size;
        file->modified_at = facts.st_mtim.tv_sec * SECOND + facts.st_mtim.tv_nsec / 1000;
    }
    closedir(listing);
    if (shelf.count > 0) {
        qsort(shelf.files, shelf.count, sizeof(ShelfFile), compare_newest_first);
    }
    return shelf;
}

void shelf_free(Shelf *shelf)
{
    free(shelf->files);
    *shelf = (Shelf){0};
}
