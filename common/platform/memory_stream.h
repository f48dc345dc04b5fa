// A stream whose output is kept as text.
#pragma once

#include <stdio.h>

typedef struct {
    FILE *file;
    char *text; // Once it is closed, these hold what was written, and a terminator.
    size_t size;
} MemoryStream;

// The stream must not move while it is open. Like running out of memory, failure ends the program.
FILE *memory_stream_open(MemoryStream *stream);
// Returns the text, to be freed.
char *memory_stream_close(MemoryStream *stream);
