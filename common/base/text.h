// UTF-8 text from people: checked on the way in, and kept harmless on the way out.
#pragma once

#include "common/base/basics.h"
#include <stdarg.h>
#include <stdio.h>

// The size in bytes of the character at `text`; 0 at the end, at a control character or at bad
// UTF-8.
int text_char_size(const char *text);

// How many characters the first `size` bytes of clean text hold.
int text_count_chars(const char *text, size_t size);
// Where the character that holds byte `at` starts.
int text_char_start(const char *text, int at);

// True for valid UTF-8 of at most `chars_max` characters, none of them a control character.
bool text_is_clean(const char *text, int chars_max);

// Copies whole characters while they fit, with '?' for each byte that is not clean.
void text_copy(char *to, size_t size, const char *from);
#define TEXT_COPY(array, from) text_copy(array, sizeof(array), from)
// The same, up to a number of characters. `to` has room for four bytes each, and the terminator.
void text_copy_chars(char *to, const char *from, int chars_max);

// Adds an item to a list of `size` bytes at most, after `separator` unless it is the first.
void text_append(char *list, size_t size, const char *separator, const char *item);

// Inside a function like printf: writes its `format`, and the arguments after that, into `array`.
#define TEXT_FORMAT_ARGUMENTS(array, format)                \
    do {                                                    \
        va_list arguments;                                  \
        va_start(arguments, format);                        \
        vsnprintf(array, sizeof(array), format, arguments); \
        va_end(arguments);                                  \
    } while (0)

// A few formatted words as a value, such as the name of a picture or a number to show.
typedef struct {
    char text[48];
} ShortText;

ShortText short_text(const char *format, ...) PRINTF_LIKE(1);

// Compares names as people type them: ASCII case and outer spaces do not count.
bool text_same_name(const char *a, const char *b);

// The index, below `count`, whose name is the same as `name`; or -1.
int text_find_name(const char *name, const char *(*name_at)(int index), int count);

// Reads a whole decimal number from `min` to `max`, with nothing after it.
bool text_to_int(const char *text, int min, int max, int *value);

bool text_starts_with(const char *text, const char *start);
bool text_ends_with(const char *text, const char *end);
// ASCII case does not count.
bool text_contains(const char *text, const char *part);
// The length of `text`, looking at no more than `size` bytes.
size_t text_length_within(const char *text, size_t size);
// A copy to be freed, or NULL for NULL.
char *text_duplicate(const char *text);
