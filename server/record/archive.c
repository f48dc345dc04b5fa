#include "server/record/archive.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <string.h>
#include <time.h>
#include <unistd.h>

#include "protocol/replay/replay.h"
#include "protocol/replay/shelf.h"

// Matches the names that `name_file` gives. A replay that someone has renamed is theirs to keep.
#define DIGITS "[0-9][0-9]"
#define OUR_NAMES DIGITS DIGITS DIGITS DIGITS "-" DIGITS DIGITS DIGITS "-*-*[0-9]" REPLAY_SUFFIX

enum { SLUG_SIZE = NAME_CHARS_MAX + 1, MEBIBYTE = 1024 * 1024 };

// Only ASCII letters and digits of a room's name ever reach a path.
static void make_slug(const char *room, char slug[SLUG_SIZE])
{
    int length = 0;
    for (; *room && length < SLUG_SIZE - 1; room++) {
        bool is_letter = (*room >= 'a' && *room <= 'z') || (*room >= 'A' && *room <= 'Z');
        if (is_letter || (*room >= '0' && *room <= '9')) {
            slug[length++] = *room;
        }
    }
    snprintf(slug + length, SLUG_SIZE - length, "%s", length == 0 ? "room" : "");
}

// As in 20300131-184500-Attic-1.gloamreplay, in UTC.
static void name_file(ArchiveFile *file, int serial)
{
    char date[32] = "";
    char slug[SLUG_SIZE];
    struct tm parts = {0};
    gmtime_r(&(time_t){file->started_at}, &parts);
    strftime(date, sizeof date, "%Y%m%d-%H%M%S", &parts);
    make_slug(file->room, slug);
    snprintf(file->name, sizeof file->name, "%s-%s-%d" REPLAY_SUFFIX, date, slug, serial);
}

static Path path_in(const Archive *archive, const char *name)
{
    return path_join(archive->folder.text, name);
}

static bool is_open(const Archive *archive, const char *name)
{
    const ArchiveFile *file = archive->open;
    while (file && strcmp(file->name, name) != 0) {
        file = file->next_open;
    }
    return file != NULL;
}

static bool has_our_name(const ShelfFile *file)
{
    return fnmatch(OUR_NAMES, file->name, 0) == 0;
}

// Deletes our oldest replays until at most `goal` bytes of them are left. Returns how many are.
static int64_t prune(const Archive *archive, int64_t goal)
{
    Shelf shelf = shelf_read(archive->folder.text);
    int64_t used = 0;
    for (int i = 0; i < shelf.count; i++) {
        ShelfFile *file = &shelf.files[i];
        bool is_ours = has_our_name(file) && replay_has_magic(path_in(archive, file->name).text);
        file->bytes = is_ours ? file->bytes : 0;
        used += file->bytes;
    }
    for (int i = shelf.count - 1; i >= 0 && used > goal; i--) {
        const ShelfFile *file = &shelf.files[i];
        if (file->bytes > 0 && !is_open(archive, file->name) &&
            unlink(path_in(archive, file->name).text) == 0) {
            used -= file->bytes;
        }
    }
    shelf_free(&shelf);
    return used;
}

// Counting the folder is slow, so each count clears the way for a sixteenth of the cap. Counting
// that often also keeps up with a second program that records into the same folder.
static bool make_room(Archive *archive, int64_t size, Error *error)
{
    if (size > archive->bytes_spare) {
        int64_t wanted = size + archive->bytes_max / 16;
        int64_t spare = archive->bytes_max - prune(archive, archive->bytes_max - wanted);
        archive->bytes_spare = spare < wanted ? spare : wanted;
    }
    if (size > archive->bytes_spare) {
        return error_set(error, "%s: the rounds under way fill the cap of %g MiB",
                         archive->folder.text, (double)archive->bytes_max / MEBIBYTE);
    }
    archive->bytes_spare -= size;
    return true;
}

static FILE *create(Archive *archive, ArchiveFile *file)
{
    FILE *stream = NULL;
    do {
        name_file(file, ++archive->serial);
        stream = fopen(path_in(archive, file->name).text, "wbxe");
    } while (!stream && errno == EEXIST);
    if (stream) {
        file->next_open = archive->open;
        archive->open = file;
    }
    return stream;
}

static bool write_and_close(FILE *stream, const void *bytes, size_t size)
{
    bool is_written = fseek(stream, 0, SEEK_END) == 0 && fwrite(bytes, 1, size, stream) == size;
    return fclose(stream) == 0 && is_written;
}

bool archive_append(Archive *archive, ArchiveFile *file, const void *bytes, size_t size,
                    Error *error)
{
    bool is_new = file->bytes == 0;
    if (file->bytes + (int64_t)size > REPLAY_BYTES_MAX) {
        return error_set(error, "%s: reached the limit of %d MiB for one replay",
                         path_in(archive, file->name).text, REPLAY_BYTES_MAX / MEBIBYTE);
    }
    if ((is_new && !folder_make(archive->folder.text, error)) ||
        !make_room(archive, (int64_t)size, error)) {
        return false;
    }
    // Opened afresh each time, so that a thousand rooms do not hold a thousand descriptors.
    FILE *stream =
        is_new ? create(archive, file) : fopen(path_in(archive, file->name).text, "r+be");
    if (!stream || !write_and_close(stream, bytes, size)) {
        return error_set(error, "%s: %s", path_in(archive, file->name).text, strerror(errno));
    }
    file->bytes += (int64_t)size;
    return true;
}

void archive_close(Archive *archive, ArchiveFile *file)
{
    ArchiveFile **link = &archive->open;
    while (*link && *link != file) {
        link = &(*link)->next_open;
    }
    if (*link) {
        *link = file->next_open;
        if (file->bytes == 0) { // It was made, but there was no room for its first frame.
            unlink(path_in(archive, file->name).text);
        }
    }
}
