#include "common/platform/memory_stream.h"

#include <stdlib.h>

FILE *memory_stream_open(MemoryStream *stream)
{
    stream->file = open_memstream(&stream->text, &stream->size);
    if (!stream->file) {
        perror("open_memstream");
        exit(EXIT_FAILURE);
    }
    return stream->file;
}

char *memory_stream_close(MemoryStream *stream)
{
    fclose(stream->file);
    return stream->text;
}
