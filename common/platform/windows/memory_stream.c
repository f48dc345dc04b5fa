// The C library has no such stream. Windows keeps a temporary file in memory while it can.
#include "common/platform/memory_stream.h"

#include <fcntl.h>
#include <io.h>
#include <stdlib.h>

#include "common/platform/file.h"
#include "common/platform/windows/win32.h"

FILE *memory_stream_open(MemoryStream *stream)
{
    Path folder = {""};
    Path path = {""};
    GetTempPathA(sizeof folder.text, folder.text);
    GetTempFileNameA(folder.text, "glm", 0, path.text);
    HANDLE file = CreateFileA(path.text, GENERIC_READ | GENERIC_WRITE, 0, NULL, CREATE_ALWAYS,
                              FILE_ATTRIBUTE_TEMPORARY | FILE_FLAG_DELETE_ON_CLOSE, NULL);
    win32_require(file, "a temporary file");
    stream->file = _fdopen(_open_osfhandle((intptr_t)file, _O_BINARY), "w+b");
    return stream->file;
}

char *memory_stream_close(MemoryStream *stream)
{
    size_t size = max_int(ftell(stream->file), 0);
    rewind(stream->file);
    stream->text = NEW_ARRAY(char, size + 1);
    stream->size = fread(stream->text, 1, size, stream->file);
    fclose(stream->file);
    return stream->text;
}
