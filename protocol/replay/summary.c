// The two ends of a replay, which are all that a list of them needs.
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/base/text.h"
#include "common/defs/mode.h"
#include "common/platform/file.h"
#include "protocol/replay/format.h"
#include "protocol/replay/reader.h"

// The last chunk: its tag and size, the ticks in four bytes, and the magic again.
enum { TICKS_SIZE = 4, END_SIZE = 2 + TICKS_SIZE + REPLAY_MAGIC_SIZE, HEAD_SIZE = 1024 };

#define YEAR_9999 ((uint64_t)253370764800)

void summary_put(Bytes *bytes, const ReplaySummary *summary)
{
    Bytes body = {0};
    bytes_put_text(&body, summary->room);
    bytes_put_text(&body, mode_name(summary->mode));
    bytes_put_text(&body, summary->level);
    bytes_put_number(&body, summary->started_at);
    bytes_put_text(&body, summary->file_name);

    bytes_put(bytes, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
    bytes_put_number(bytes, REPLAY_VERSION);
    bytes_put_chunk(bytes, CHUNK_SUMMARY, &body);
    free(body.data);
}

static bool take_magic(Cursor *cursor)
{
    Cursor magic = cursor_take(cursor, REPLAY_MAGIC_SIZE);
    return !magic.has_failed && memcmp(magic.at, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) == 0;
}

bool summary_get(Cursor *cursor, ReplaySummary *summary, Error *error)
{
    if (!take_magic(cursor)) {
        return error_set(error, "not a Gloam replay");
    }
    if (cursor_number(cursor) > REPLAY_VERSION) {
        return error_set(error, "recorded by a newer Gloam; update to play it");
    }
    Cursor body;
    char mode[NAME_SIZE];
    int tag = cursor_chunk(cursor, &body);
    CURSOR_TEXT(&body, summary->room);
    CURSOR_TEXT(&body, mode);
    CURSOR_TEXT(&body, summary->level);
    uint64_t started_at = cursor_number(&body);
    if (tag != CHUNK_SUMMARY || body.has_failed) {
        return error_set(error, REPLAY_NO_FRAMES);
    }
    CURSOR_TEXT(&body, summary->file_name);
    summary->started_at = started_at < YEAR_9999 ? (int64_t)started_at : 0;
    summary->mode = mode_find(mode);
    return summary->mode >= 0 || error_set(error, "this Gloam has no mode called \"%s\"", mode);
}

void replay_put_named(Bytes *out, const void *start, size_t size, const char *file_name)
{
    Cursor cursor = {.at = start, .end = (const uint8_t *)start + size};
    ReplaySummary summary = {0};
    summary_get(&cursor, &summary, &(Error){0});
    TEXT_COPY(summary.file_name, file_name);
    summary_put(out, &summary);
    bytes_put(out, cursor.at, cursor.end - cursor.at);
}

void summary_put_end(Bytes *bytes, int32_t ticks)
{
    uint8_t start[2 + TICKS_SIZE] = {CHUNK_END, END_SIZE - 2};
    for (int i = 0; i < TICKS_SIZE; i++) {
        start[2 + i] = (uint8_t)(ticks >> 8 * i);
    }
    bytes_put(bytes, start, sizeof start);
    bytes_put(bytes, REPLAY_MAGIC, REPLAY_MAGIC_SIZE);
}

static bool read_length(FILE *file, Micros *length)
{
    uint8_t end[END_SIZE];
    if (fseek(file, -END_SIZE, SEEK_END) != 0 || fread(end, END_SIZE, 1, file) != 1 ||
        memcmp(end + 2 + TICKS_SIZE, REPLAY_MAGIC, REPLAY_MAGIC_SIZE) != 0) {
        return false;
    }
    uint32_t ticks = 0;
    for (int i = 0; i < TICKS_SIZE; i++) {
        ticks |= (uint32_t)end[2 + i] << 8 * i;
    }
    *length = replay_time_of((int32_t)(ticks % REPLAY_TICK_MAX));
    return true;
}

static bool measure_length(const char *path, Micros *length, Error *error)
{
    ReplayReader *reader = replay_reader_load(path, error);
    if (!reader) {
        return false;
    }
    *length = reader->summary.length;
    replay_reader_free(reader);
    return true;
}

static bool read_head(FILE *file, ReplaySummary *summary, Error *error)
{
    uint8_t head[HEAD_SIZE];
    Cursor cursor = {.at = head, .end = head + fread(head, 1, sizeof head, file)};
    return summary_get(&cursor, summary, error);
}

bool replay_summarise(const char *path, ReplaySummary *summary, Error *error)
{
    FILE *file = file_open(path, FILE_READ);
    if (!file) {
        return error_set(error, "%s: %s", path, strerror(errno));
    }
    bool has_head = read_head(file, summary, error);
    bool is_whole = read_length(file, &summary->length);
    fclose(file);
    if (!has_head) {
        return error_wrap(error, "%s", path);
    }
    return is_whole || measure_length(path, &summary->length, error);
}

bool replay_read_head(const char *path, ReplaySummary *summary)
{
    FILE *file = file_open(path, FILE_READ);
    if (!file) {
        return false;
    }
    bool has_head = read_head(file, summary, &(Error){0});
    fclose(file);
    return has_head;
}
