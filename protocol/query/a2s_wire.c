#include "protocol/query/a2s_wire.h"

#include <string.h>

#include "common/base/limits.h"
#include "common/base/text.h"

static void put_byte(A2sWriter *writer, uint8_t byte)
{
    writer->has_failed |= writer->size == writer->room;
    if (!writer->has_failed) {
        writer->bytes[writer->size++] = byte;
    }
}

A2sWriter a2s_start_writing(uint8_t *bytes, size_t room, int letter)
{
    A2sWriter writer = {.bytes = bytes, .room = room};
    a2s_put_number(&writer, 4, UINT32_MAX);
    a2s_put_number(&writer, 1, letter);
    return writer;
}

void a2s_put_number(A2sWriter *writer, int size, uint32_t value)
{
    for (int i = 0; i < size; i++) {
        put_byte(writer, (uint8_t)(value >> 8 * i));
    }
}

void a2s_put_text(A2sWriter *writer, const char *text)
{
    char clean[NAME_SIZE];
    TEXT_COPY(clean, text ? text : "");
    for (const char *at = clean; *at; at++) {
        put_byte(writer, (uint8_t)*at);
    }
    put_byte(writer, 0);
}

// The next `size` bytes, or NULL.
static const uint8_t *take(A2sReader *reader, size_t size)
{
    reader->has_failed |= size > reader->left;
    if (reader->has_failed) {
        return NULL;
    }
    reader->bytes += size;
    reader->left -= size;
    return reader->bytes - size;
}

int a2s_start_reading(A2sReader *reader, const uint8_t *bytes, size_t size)
{
    *reader = (A2sReader){.bytes = bytes, .left = size};
    return a2s_get_number(reader, 4) == UINT32_MAX ? (int)a2s_get_number(reader, 1) : 0;
}

uint32_t a2s_get_number(A2sReader *reader, int size)
{
    const uint8_t *bytes = take(reader, size);
    uint32_t value = 0;
    for (int i = 0; bytes && i < size; i++) {
        value |= (uint32_t)bytes[i] << 8 * i;
    }
    return value;
}

const char *a2s_get_text(A2sReader *reader)
{
    const uint8_t *text =
        take(reader, text_length_within((const char *)reader->bytes, reader->left) + 1);
    return text ? (const char *)text : "";
}
