// What replays and stored levels are made of: numbers, texts and chunks.
#pragma once

#include "common/base/basics.h"

// Zeroed, it is empty. It grows as needed, until `data` is freed.
typedef struct {
    uint8_t *data;
    size_t size, capacity;
} Bytes;

void bytes_put(Bytes *bytes, const void *data, size_t size);
// Seven bits a byte, lowest first.
void bytes_put_number(Bytes *bytes, uint64_t number);
void bytes_put_text(Bytes *bytes, const char *text);
// Moves `body` into a chunk, and leaves it empty for the next.
void bytes_put_chunk(Bytes *bytes, int tag, Bytes *body);

// Reads bytes that cannot be trusted. Failure sticks and yields zeros, so callers check once.
typedef struct {
    const uint8_t *at, *end;
    bool has_failed;
} Cursor;

uint64_t cursor_number(Cursor *cursor);
// A number from 0 to `max`.
int cursor_int(Cursor *cursor, int max);
// The next `size` bytes, as a cursor of their own.
Cursor cursor_take(Cursor *cursor, uint64_t size);
// Always leaves clean text, cut short if need be.
void cursor_text(Cursor *cursor, char *text, size_t size);
#define CURSOR_TEXT(cursor, array) cursor_text(cursor, array, sizeof(array))
// The next chunk's tag, or 0 if no whole chunk is left.
int cursor_chunk(Cursor *cursor, Cursor *body);
