// One bit codec for both directions. A message is described once, by a function that passes each
// field through it, so the reader and the writer cannot drift apart.
//
// Bits fill each byte from the least significant. Every value is checked against its range, written
// or read. The first failure sticks and later values come out as their minimum, so loops stay in
// bounds and the caller checks once.
#pragma once

#include <string.h>

#include "common/base/error.h"
#include "common/base/little_endian.h"

// A writer stores whole words, so its buffer needs this much beyond its capacity.
enum { CODEC_SLACK = 8, CODEC_BITS_MAX = 56 };

typedef struct {
    uint8_t *out; // NULL when reading.
    const uint8_t *in;
    size_t bit_count;
    size_t bit_limit;
    // A reader's last bits. Loading a word from among them would run past the message.
    uint64_t tail;
    size_t tail_start;
    const char *bad_field; // NULL while all is well.
    const char *cause;
} Codec;

Codec codec_writer(uint8_t *bytes, size_t capacity);
Codec codec_reader(const uint8_t *bytes, size_t size);
// Returns the size in bytes, or 0 and the fault. A reader must have used its whole message.
size_t codec_finish(Codec *codec, Error *error);

void codec_fail(Codec *codec, const char *field, const char *cause);

static inline bool codec_ok(const Codec *codec)
{
    return !codec->bad_field;
}

static inline bool codec_is_reading(const Codec *codec)
{
    return !codec->out;
}

static inline uint64_t codec_word_at(const uint8_t *bytes, size_t bit)
{
    return little_endian_get64(bytes + bit / 8) >> bit % 8;
}

// The next CODEC_BITS_MAX bits or more, with zeros past the end.
static inline uint64_t codec_peek(const Codec *codec)
{
    if (codec->bit_count < codec->tail_start) {
        return codec_word_at(codec->in, codec->bit_count);
    }
    return codec->tail >> (codec->bit_count - codec->tail_start);
}

// Each of the following takes the value to write, and returns the value written or read.

static inline uint64_t codec_bits(Codec *codec, const char *field, uint64_t value, int count)
{
    if (codec->bit_count + count > codec->bit_limit) {
        codec_fail(codec, field, codec_is_reading(codec) ? "cut short" : "does not fit");
        return 0;
    }
    size_t start = codec->bit_count;
    value = (codec_is_reading(codec) ? codec_peek(codec) : value) & (((uint64_t)1 << count) - 1);
    codec->bit_count += count;
    if (!codec_is_reading(codec)) {
        uint8_t *at = codec->out + start / 8;
        little_endian_put64(at, (*at & ((1U << start % 8) - 1)) | value << start % 8);
    }
    return value;
}

static inline bool codec_bool(Codec *codec, const char *field, bool value)
{
    return codec_bits(codec, field, value, 1) != 0;
}

static inline int codec_bits_needed(uint64_t value)
{
    return value ? 64 - __builtin_clzll(value) : 0;
}

static inline int64_t codec_checked(Codec *codec, const char *field, uint64_t value, uint64_t max)
{
    if (value > max) {
        codec_fail(codec, field, "out of range");
    }
    return codec_ok(codec) ? (int64_t)value : 0;
}

// In as many bits as the range needs.
static inline int32_t codec_range(Codec *codec, const char *field, int32_t value, int32_t min,
                                  int32_t max)
{
    uint64_t span = (uint64_t)((int64_t)max - min);
    uint64_t offset = (uint64_t)((int64_t)value - min);
    uint64_t coded = codec_bits(codec, field, offset, codec_bits_needed(span));
    offset = codec_is_reading(codec) ? coded : offset;
    return (int32_t)(min + codec_checked(codec, field, offset, span));
}

// From 0 to `max`, in an Exp-Golomb code: 1 bit for 0, 3 for 1 and 2, 5 for 3 to 6, and so on.
int64_t codec_long_count(Codec *codec, const char *field, int64_t value, int64_t max);

// The same code. Most counts are 0, and those are spared the call.
static inline int64_t codec_count(Codec *codec, const char *field, int64_t value, int64_t max)
{
    if (codec_is_reading(codec) ? codec_peek(codec) & 1 : value == 0) {
        codec_bits(codec, field, 1, 1);
        return 0;
    }
    return codec_long_count(codec, field, value, max);
}

// From -`max` to `max`, as a count in the order 0, 1, -1, 2, -2.
static inline int64_t codec_signed(Codec *codec, const char *field, int64_t value, int64_t max)
{
    int64_t count = codec_count(codec, field, value > 0 ? 2 * value - 1 : -2 * value, 2 * max);
    return count % 2 ? (count + 1) / 2 : -count / 2;
}

void codec_bytes(Codec *codec, const char *field, uint8_t *bytes, size_t size);
// Clean UTF-8 of at most `chars_max` characters, in a buffer of `size` bytes.
void codec_text(Codec *codec, const char *field, char *text, size_t size, int chars_max);

// Part of what a writer has written, in bits.
typedef struct {
    const uint8_t *bytes;
    size_t start, end;
} Chunk;

void codec_append(Codec *codec, const char *field, Chunk chunk);

// Restores a counter that travelled as its low `bits`: the nearest such number to `near`.
int64_t codec_widen(int64_t low, int bits, int64_t near);
