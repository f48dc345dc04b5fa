// The part of file.h that is the same on every system.
#include "common/platform/file.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

Path path_of(const char *text)
{
    Path path;
    snprintf(path.text, sizeof path.text, "%s", text);
    return path;
}

Path path_join(const char *folder, const char *name)
{
    Path path = {""};
    if (folder[0]) {
        snprintf(path.text, sizeof path.text, "%s/%s", folder, name);
    }
    return path;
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
        error_set(error, "%s: %s", path, strerror(errno));
        return NULL;
    }
    char *bytes = read_stream(file, size_max, size);
    bool is_read = !ferror(file) || error_set(error, "%s: %s", path, strerror(errno));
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
