#include "common/base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool is_control(uint32_t code)
{
    bool breaks_or_reorders =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code <= 0x9F) || breaks_or_reorders;
}

int text_char_size(const char *text)
{
    static const uint32_t SMALLEST[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = (const uint8_t *)text;
    if (bytes[0] < 0x80) {
        return is_control(bytes[0]) ? 0 : 1;
    }
    int size = __builtin_clz(~((uint32_t)bytes[0] << 24));
    if (size < 2 || size > 4) {
        return 0;
    }
    uint32_t code = bytes[0] & (0x7FU >> size);
    for (int i = 1; i < size; i++) {
        if ((bytes[i] & 0xC0) != 0x80) {
            return 0;
        }
        code = code << 6 | (bytes[i] & 0x3FU);
    }
    bool is_surrogate = code >= 0xD800 && code <= 0xDFFF;
    bool is_valid = code >= SMALLEST[size] && code <= 0x10FFFF && !is_surrogate;
    return is_valid && !is_control(code) ? size : 0;
}

static bool is_continuation(char byte)
{
    return (byte & 0xC0) == 0x80;
}

int text_count_chars(const char *text, size_t size)
{
    int count = 0;
    for (size_t i = 0; i < size; i++) {
        count += !is_continuation(text[i]);
    }
    return count;
}

int text_char_start(const char *text, int at)
{
    while (at > 0 && is_continuation(text[at])) {
        at--;
    }
    return at;
}

bool text_is_clean(const char *text, int chars_max)
{
    for (int count = 0; *text; count++) {
        int size = text_char_size(text);
        if (size == 0 || count == chars_max) {
            return false;
        }
        text += size;
    }
    return true;
}

void text_copy(char *to, size_t size, const char *from)
{
    size_t used = 0;
    while (*from) {
        int clean = text_char_size(from);
        size_t step = (size_t)max_int(clean, 1);
        if (used + step >= size) {
            break;
        }
        memmove(to + used, clean ? from : "?", step);
        used += step;
        from += step;
    }
    to[used] = '\0';
}

void text_copy_chars(char *to, const char *from, int chars_max)
{
    size_t size = 0;
    for (int chars = 0; chars < chars_max && from[size]; chars++) {
        size += max_int(text_char_size(from + size), 1);
    }
    text_copy(to, size + 1, from);
}

void text_append(char *list, size_t size, const char *separator, const char *item)
{
    size_t used = strlen(list);
    snprintf(list + used, size - used, "%s%s", used ? separator : "", item);
}

ShortText short_text(const char *format, ...)
{
    ShortText words;
    TEXT_FORMAT_ARGUMENTS(words.text, format);
    return words;
}

static size_t trim(const char **text)
{
    while (isspace((unsigned char)**text)) {
        (*text)++;
    }
    size_t length = strlen(*text);
    while (length > 0 && isspace((unsigned char)(*text)[length - 1])) {
        length--;
    }
    return length;
}

// `b` holds at least `length` bytes.
static bool same_but_for_case(const char *a, const char *b, size_t length)
{
    size_t i = 0;
    while (i < length && tolower((unsigned char)a[i]) == tolower((unsigned char)b[i])) {
        i++;
    }
    return i == length;
}

bool text_same_name(const char *a, const char *b)
{
    size_t length = trim(&a);
    return trim(&b) == length && same_but_for_case(a, b, length);
}

int text_find_name(const char *name, const char *(*name_at)(int index), int count)
{
    for (int i = 0; i < count; i++) {
        if (text_same_name(name, name_at(i))) {
            return i;
        }
    }
    return -1;
}

bool text_to_int(const char *text, int min, int max, int *value)
{
    char *end = NULL;
    long long number = strtoll(text, &end, 10);
    if (end == text || *end || number < min || number > max) {
        return false;
    }
    *value = (int)number;
    return true;
}

bool text_starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

bool text_ends_with(const char *text, const char *end)
{
    return strlen(text) >= strlen(end) && strcmp(text + strlen(text) - strlen(end), end) == 0;
}

bool text_contains(const char *text, const char *part)
{
    size_t length = strlen(part);
    while (!same_but_for_case(text, part, length)) {
        if (!*text++) {
            return false;
        }
    }
    return true;
}

size_t text_length_within(const char *text, size_t size)
{
    const char *end = memchr(text, '\0', size);
    return end ? (size_t)(end - text) : size;
}

char *text_duplicate(const char *text)
{
    return text ? memcpy(memory_new(strlen(text) + 1, 1), text, strlen(text) + 1) : NULL;
}
