// The few helpers that every file wants: array sizes, ranges and allocation.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PRINTF_LIKE(format_at) __attribute__((format(printf, format_at, (format_at) + 1)))

static inline int min_int(int a, int b)
{
    return a < b ? a : b;
}

static inline int max_int(int a, int b)
{
    return a > b ? a : b;
}

static inline int clamp_int(int value, int low, int high)
{
    return min_int(max_int(value, low), high);
}

// Zeroed memory. Every size is bounded by a stated limit, so running out ends the program rather
// than adding a failure path to each caller.
void *memory_new(size_t count, size_t size) __attribute__((returns_nonnull, malloc));
// As realloc: what is added is not zeroed.
void *memory_resize(void *memory, size_t count, size_t size) __attribute__((returns_nonnull));

// Returns `items`, moved if need be to make room for one more than `count`. The room doubles.
static inline void *memory_grow(void *items, int count, int *capacity, size_t size)
{
    if (count < *capacity) {
        return items;
    }
    *capacity = max_int(2 * count, 4);
    return memory_resize(items, (size_t)*capacity, size);
}

// Starts fetching memory that will soon be used, so that many waits for it overlap.
static inline void memory_prefetch(const void *memory, size_t size)
{
    enum { CACHE_LINE = 64 };
    for (size_t at = 0; at < size; at += CACHE_LINE) {
        __builtin_prefetch((const char *)memory + at);
    }
    __builtin_prefetch((const char *)memory + size - 1);
    __asm__ volatile(""); // Or GCC takes a function that only prefetches for one that does nothing.
}

#define NEW(Type) ((Type *)memory_new(1, sizeof(Type)))
#define NEW_ARRAY(Type, count) ((Type *)memory_new((size_t)(count), sizeof(Type)))
