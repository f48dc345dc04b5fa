#include "protocol/codec/bytes.h"

#include <string.h>

#include "common/base/text.h"

enum { NUMBER_BYTES_MAX = 10, MORE = 0x80, TEXT_BYTES_MAX = 1023 };

static void make_room(Bytes *bytes, size_t size)
{
    if (bytes->size + size >= bytes->capacity) {
        bytes->capacity = 2 * (bytes->size + size) + 256;
        bytes->data = memory_resize(bytes->data, bytes->capacity, 1);
    }
}

void bytes_put(Bytes *bytes, const void *data, size_t size)
{
    make_room(bytes, size);
    memcpy(bytes->data + bytes->size, data, size);
    bytes->size += size;
}

void bytes_put_number(Bytes *bytes, uint64_t number)
{
    make_room(bytes, NUMBER_BYTES_MAX);
    uint8_t *at = bytes->data + bytes->size;
    for (; number >= MORE; number >>= 7) {
        *at++ = (uint8_t)(number | MORE);
    }
    *at++ = (uint8_t)number;
    bytes->size = (size_t)(at - bytes->data);
}

void bytes_put_text(Bytes *bytes, const char *text)
{
    bytes_put_number(bytes, strlen(text));
    bytes_put(bytes, text, strlen(text));
}

void bytes_put_chunk(Bytes *bytes, int tag, Bytes *body)
{
    bytes_put_number(bytes, tag);
    bytes_put_number(bytes, body->size);
    bytes_put(bytes, body->data, body->size);
    body->size = 0;
}

uint64_t cursor_number(Cursor *cursor)
{
    uint64_t number = 0;
    for (int shift = 0; shift < 64 && !cursor->has_failed && cursor->at < cursor->end; shift += 7) {
        uint8_t byte = *cursor->at++;
        number |= (uint64_t)(byte & ~MORE) << shift;
        if (byte < MORE) {
            return number;
        }
    }
    cursor->has_failed = true;
    return 0;
}

int cursor_int(Cursor *cursor, int max)
{
    uint64_t number = cursor_number(cursor);
    cursor->has_failed |= number > (uint64_t)max;
    return cursor->has_failed ? 0 : (int)number;
}

Cursor cursor_take(Cursor *cursor, uint64_t size)
{
    const uint8_t *start = cursor->at;
    cursor->has_failed |= size > (uint64_t)(cursor->end - start);
    cursor->at += cursor->has_failed ? 0 : size;
    return (Cursor){start, cursor->at, cursor->has_failed};
}

void cursor_text(Cursor *cursor, char *text, size_t size)
{
    char raw[TEXT_BYTES_MAX + 1];
    Cursor found = cursor_take(cursor, cursor_int(cursor, TEXT_BYTES_MAX));
    memcpy(raw, found.at, found.end - found.at);
    raw[found.end - found.at] = '\0';
    text_copy(text, size, raw);
}

int cursor_chunk(Cursor *cursor, Cursor *body)
{
    int tag = cursor_int(cursor, MORE - 1);
    *body = cursor_take(cursor, cursor_number(cursor));
    return cursor->has_failed ? 0 : tag;
}
