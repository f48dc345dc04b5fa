#include "server/record/archive.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/platform/date.h"
#include "protocol/replay/list.h"

enum {
    SLUG_SIZE = NAME_CHARS_MAX + 1,
    MEBIBYTE = 1024 * 1024,
    DISK_RESERVE_BYTES = 16 * MEBIBYTE, // Left free for scores and bans.
};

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

typedef struct {
    char text[64];
} NameStem;

// A file's name up to its serial number, as in 20300131-184500-Attic-1.gloamreplay. It is in UTC.
static NameStem name_stem(const char *room, int64_t started_at)
{
    char slug[SLUG_SIZE];
    make_slug(room, slug);
    NameStem stem;
    snprintf(stem.text, sizeof stem.text, "%s-%s-", date_utc("%Y%m%d-%H%M%S", started_at).text,
             slug);
    return stem;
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

// A file from 0.1.0 does not hold its name, but its summary gives all of it but the serial number.
static bool fits_summary(const char *name, const ReplaySummary *summary)
{
    NameStem stem = name_stem(summary->room, summary->started_at);
    if (strncmp(name, stem.text, strlen(stem.text)) != 0) {
        return false;
    }
    const char *serial = name + strlen(stem.text);
    return *serial >= '1' && *serial <= '9' &&
           strcmp(serial + strspn(serial, "0123456789"), REPLAY_SUFFIX) == 0;
}

// A replay that someone has renamed or copied is theirs to keep.
static bool has_recorded_name(const Archive *archive, const char *name)
{
    ReplaySummary summary;
    return replay_read_head(path_in(archive, name).text, &summary) &&
           (summary.file_name[0] ? strcmp(summary.file_name, name) == 0
                                 : fits_summary(name, &summary));
}

typedef struct {
    int64_t kept, freed;
} Pruning;

// Deletes our oldest replays until the goal is met: no more bytes kept, and no fewer freed.
static Pruning prune(const Archive *archive, Pruning goal)
{
    ReplayList replay_list = replay_list_read(archive->folder.text);
    Pruning done = {0};
    for (int i = 0; i < replay_list.count; i++) {
        FileInfo *file = &replay_list.files[i];
        file->bytes = has_recorded_name(archive, file->name) ? file->bytes : 0;
        done.kept += file->bytes;
    }
    for (int i = replay_list.count - 1;
         i >= 0 && (done.kept > goal.kept || done.freed < goal.freed); i--) {
        const FileInfo *file = &replay_list.files[i];
        if (file->bytes > 0 && !is_open(archive, file->name) &&
            file_remove(path_in(archive, file->name).text)) {
            done.kept -= file->bytes;
            done.freed += file->bytes;
        }
    }
    replay_list_free(&replay_list);
    return done;
}

// Counting the folder is slow, so each count clears the way for a sixteenth of the cap. Counting
// that often also keeps up with a second program that records into the same folder.
static bool make_room_under_cap(Archive *archive, int64_t size, Error *error)
{
    if (size > archive->bytes_spare) {
        int64_t wanted = size + archive->bytes_max / 16;
        Pruning done = prune(archive, (Pruning){.kept = archive->bytes_max - wanted});
        int64_t spare = archive->bytes_max - done.kept;
        archive->bytes_spare = spare < wanted ? spare : wanted;
    }
    if (size > archive->bytes_spare) {
        return error_set(error, "%s: the rounds under way fill the cap of %g MiB",
                         archive->folder.text, (double)archive->bytes_max / MEBIBYTE);
    }
    archive->bytes_spare -= size;
    return true;
}

// Asks before every write, since other programs fill the disk too. A small disk keeps a quarter.
static bool make_room_on_disk(const Archive *archive, int64_t size, Error *error)
{
    int64_t total = 0;
    int64_t available = 0;
    if (!folder_disk_space(archive->folder.text, &total, &available)) {
        return true;
    }
    int64_t quarter = total / 4;
    int64_t reserve = quarter < DISK_RESERVE_BYTES ? quarter : DISK_RESERVE_BYTES;
    int64_t lacking = reserve + size - available;
    Pruning goal = {.kept = INT64_MAX, .freed = lacking + reserve / 4};
    return lacking <= 0 || prune(archive, goal).freed >= lacking ||
           error_set(error,
                     "%s: the disk is nearly full, and its last %g MiB are for scores and bans",
                     archive->folder.text, (double)reserve / MEBIBYTE);
}

static FILE *create(Archive *archive, ArchiveFile *file)
{
    FILE *stream = NULL;
    do {
        snprintf(file->name, sizeof file->name, "%s%d" REPLAY_SUFFIX,
                 name_stem(file->room, file->started_at).text, ++archive->serial);
        stream = file_open(path_in(archive, file->name).text, FILE_CREATE_NEW);
    } while (!stream && errno == EEXIST);
    if (stream) {
        file->next_open = archive->open;
        archive->open = file;
    }
    return stream;
}

// Closes the stream, which is NULL if it could not be opened.
static bool write_to(FILE *stream, ArchiveFile *file, const void *bytes, size_t size)
{
    if (!stream) {
        return false;
    }
    bool is_written = fseek(stream, 0, SEEK_END) == 0 && fwrite(bytes, 1, size, stream) == size;
    if (fclose(stream) != 0 || !is_written) {
        return false;
    }
    file->bytes += (int64_t)size;
    return true;
}

static bool write_start(Archive *archive, ArchiveFile *file, const void *bytes, size_t size)
{
    Bytes named = {0};
    FILE *stream = create(archive, file);
    replay_put_named(&named, bytes, size, file->name);
    bool is_written = write_to(stream, file, named.data, named.size);
    free(named.data);
    return is_written;
}

// Opened afresh each time, so that a thousand rooms do not hold a thousand descriptors.
static bool write_more(const Archive *archive, ArchiveFile *file, const void *bytes, size_t size)
{
    return write_to(file_open(path_in(archive, file->name).text, FILE_UPDATE), file, bytes, size);
}

bool archive_append(Archive *archive, ArchiveFile *file, const void *bytes, size_t size,
                    Error *error)
{
    bool is_new = file->bytes == 0;
    int64_t growth = (int64_t)size + (is_new ? REPLAY_FILE_NAME_SIZE : 0);
    if (file->bytes + growth > REPLAY_BYTES_MAX) {
        return error_set(error, "%s: reached the limit of %d MiB for one replay",
                         path_in(archive, file->name).text, REPLAY_BYTES_MAX / MEBIBYTE);
    }
    if ((is_new && !folder_make(archive->folder.text, error)) ||
        !make_room_under_cap(archive, growth, error) ||
        !make_room_on_disk(archive, growth, error)) {
        return false;
    }
    return (is_new ? write_start(archive, file, bytes, size)
                   : write_more(archive, file, bytes, size)) ||
           error_set(error, "%s: %s", path_in(archive, file->name).text, strerror(errno));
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
            file_remove(path_in(archive, file->name).text);
        }
    }
}
