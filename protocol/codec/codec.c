#include "protocol/codec/codec.h"

#include "common/base/text.h"

// Enough for the difference of any two 32-bit numbers.
enum { COUNT_BITS_MAX = 34 };

Codec codec_writer(uint8_t *bytes, size_t capacity)
{
    return (Codec){.out = bytes, .bit_limit = capacity * 8};
}

Codec codec_reader(const uint8_t *bytes, size_t size)
{
    size_t first = size < sizeof(uint64_t) ? 0 : size - (sizeof(uint64_t) - 1);
    Codec codec = {.in = bytes, .bit_limit = size * 8, .tail_start = first * 8};
    for (size_t at = size; at > first; at--) {
        codec.tail = codec.tail << 8 | bytes[at - 1];
    }
    return codec;
}

size_t codec_finish(Codec *codec, Error *error)
{
    if (codec_is_reading(codec) && codec_ok(codec) &&
        (codec->bit_limit - codec->bit_count >= 8 || codec_peek(codec) != 0)) {
        codec_fail(codec, "end", "followed by stray bits");
    }
    if (!codec_ok(codec)) {
        error_set(error, "%s: %s", codec->bad_field, codec->cause);
        return 0;
    }
    return (codec->bit_count + 7) / 8;
}

void codec_fail(Codec *codec, const char *field, const char *cause)
{
    if (codec_ok(codec)) {
        codec->bad_field = field;
        codec->cause = cause;
        codec->bit_limit = 0;
    }
}

// One more than the value, as: a zero for each bit below its top one, a one, then those bits.
int64_t codec_long_count(Codec *codec, const char *field, int64_t value, int64_t max)
{
    uint64_t number = 0;
    int extra = 0;
    if (codec_is_reading(codec)) {
        extra = __builtin_ctzll(codec_peek(codec) | (uint64_t)1 << COUNT_BITS_MAX);
    } else {
        number = (uint64_t)codec_checked(codec, field, (uint64_t)value, (uint64_t)max) + 1;
        extra = max_int(codec_bits_needed(number) - 1, 0);
    }
    int zeros = extra;
    if (2 * extra + 1 > CODEC_BITS_MAX) {
        codec_bits(codec, field, 0, zeros);
        zeros = 0;
    }
    uint64_t bits = codec_bits(codec, field, (number << 1 | 1) << zeros, zeros + 1 + extra);
    number = (uint64_t)1 << extra | bits >> (zeros + 1);
    return codec_checked(codec, field, number - 1, (uint64_t)max);
}

void codec_append(Codec *codec, const char *field, Chunk chunk)
{
    for (size_t at = chunk.start; at < chunk.end; at += CODEC_BITS_MAX) {
        codec_bits(codec, field, codec_word_at(chunk.bytes, at),
                   min_int((int)(chunk.end - at), CODEC_BITS_MAX));
    }
}

void codec_bytes(Codec *codec, const char *field, uint8_t *bytes, size_t size)
{
    for (size_t i = 0; i < size; i++) {
        bytes[i] = (uint8_t)codec_bits(codec, field, bytes[i], 8);
    }
}

void codec_text(Codec *codec, const char *field, char *text, size_t size, int chars_max)
{
    size_t length = (size_t)codec_count(codec, field, (int64_t)text_length_within(text, size),
                                        (int64_t)size - 1);
    codec_bytes(codec, field, (uint8_t *)text, length);
    text[length] = '\0';
    if (strlen(text) != length || !text_is_clean(text, chars_max)) {
        codec_fail(codec, field, "too long, or not clean UTF-8");
        text[0] = '\0';
    }
}

int64_t codec_widen(int64_t low, int bits, int64_t near)
{
    int64_t period = (int64_t)1 << bits;
    return near + ((low - near + period / 2) & (period - 1)) - period / 2;
}
