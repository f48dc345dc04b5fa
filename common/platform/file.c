// Files and folders: the part of file.h that is the same on every system.
#include <errno.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/file_system.h"

bool file_fail(Error *error, const char *path)
{
    return error_set(error, "%s: %s", path, strerror(errno));
}

bool folder_make(const char *path, Error *error)
{
    if (!path[0]) {
        return error_set(error, NO_HOME);
    }
    Path part = path_join(path, "");
    char *end = part.text + path_root_length(path);
    for (; (end = strpbrk(end, PATH_SEPARATORS)) != NULL; end++) {
        *end = '\0';
        if (!folder_make_one(part.text)) {
            return file_fail(error, part.text);
        }
        *end = '/';
    }
    return true;
}

typedef struct {
    const char *path;
    bool (*is_wanted)(const char *name);
    FileInfo *files;
    int count, capacity;
} Listing;

static void add_if_wanted(void *context, const char *name)
{
    Listing *listing = context;
    if (strlen(name) >= sizeof listing->files->name || !listing->is_wanted(name)) {
        return;
    }
    if (listing->count == listing->capacity) {
        listing->capacity *= 2;
        listing->files = memory_resize(listing->files, listing->capacity, sizeof(FileInfo));
    }
    FileInfo *file = &listing->files[listing->count++];
    *file = (FileInfo){.name = ""};
    snprintf(file->name, sizeof file->name, "%s", name);
    file_info(path_join(listing->path, name).text, file);
}

static int compare_files(const void *a, const void *b)
{
    return file_name_compare(((const FileInfo *)a)->name, ((const FileInfo *)b)->name);
}

FileInfo *folder_list(const char *path, bool (*is_wanted)(const char *name), int *count,
                      Error *error)
{
    Listing listing = {path, is_wanted, NEW(FileInfo), .capacity = 1};
    bool is_read = folder_visit(path, add_if_wanted, &listing);
    *count = listing.count;
    if (!is_read) {
        error_set(error, "%s", strerror(errno));
        free(listing.files);
        return NULL;
    }
    qsort(listing.files, listing.count, sizeof(FileInfo), compare_files);
    return listing.files;
}

bool file_is_missing(const char *path)
{
    return !file_exists(path) && errno == ENOENT;
}

// Reads in growing steps, because a pipe cannot tell its size. Stops once past `size_max`.
static char *read_stream(FILE *file, size_t size_max, size_t *size)
{
    char *bytes = NULL;
    size_t room = 2048;
    *size = 0;
    do {
        room *= 2;
        bytes = memory_resize(bytes, room + 1, 1);
        *size += fread(bytes + *size, 1, room - *size, file);
    } while (*size == room && *size <= size_max);
    bytes[*size] = '\0';
    return bytes;
}

char *file_read(const char *path, size_t size_max, size_t *size, Error *error)
{
    FILE *file = file_open(path, FILE_READ);
    if (!file) {
        file_fail(error, path);
        return NULL;
    }
    char *bytes = read_stream(file, size_max, size);
    bool is_read = !ferror(file) || file_fail(error, path);
    fclose(file);
    if (is_read && *size > size_max) {
        is_read =
            error_set(error, "%s: larger than the limit of %zu %s", path,
                      size_max >> (size_max >> 20 ? 20 : 0), size_max >> 20 ? "MiB" : "bytes");
    }
    if (!is_read) {
        free(bytes);
        return NULL;
    }
    return bytes;
}

bool file_write(const char *path, const void *bytes, size_t size, unsigned mode, Error *error)
{
    Path draft;
    FILE *file = file_open_draft(path, mode, &draft);
    if (!file) {
        return file_fail(error, path);
    }
    bool is_written = fwrite(bytes, 1, size, file) == size && fflush(file) == 0 && file_sync(file);
    if (fclose(file) != 0 || !is_written || !file_replace(draft.text, path)) {
        file_fail(error, path);
        file_remove(draft.text);
        return false;
    }
    return true;
}
