#include "common/maps/tiled/source.h"

#include "common/base/text.h"

enum { WARNINGS_MAX = 40 };

void tiled_warn(TiledSource *source, const char *format, ...)
{
    if (++source->warning_count > WARNINGS_MAX + 1) {
        return;
    }
    Error warning;
    TEXT_FORMAT_ARGUMENTS(warning.text, format);
    if (source->warning_count > WARNINGS_MAX) {
        error_set(&warning, "there are more warnings than these %d", WARNINGS_MAX);
    }
    error_wrap(&warning, "%s", source->path.text);
    warnings_add(source->warnings, &warning);
}

bool tiled_blame(TiledSource *source, Vec tile)
{
    source->fault.has_tile = true;
    source->fault.tile = tile;
    return false;
}

void tiled_note_file(TiledSource *source, const char *path)
{
    source->files =
        memory_grow(source->files, source->file_count, &source->file_capacity, sizeof(FileStamp));
    FileStamp *stamp = &source->files[source->file_count++];
    *stamp = (FileStamp){.path = path_of(path)};
    file_info(path, &stamp->info);
}

bool tiled_source_has_changed(const TiledSource *source)
{
    for (int i = 0; i < source->file_count; i++) {
        const FileStamp *stamp = &source->files[i];
        FileInfo now = {0};
        file_info(stamp->path.text, &now);
        if (now.modified_at != stamp->info.modified_at || now.bytes != stamp->info.bytes) {
            return true;
        }
    }
    return false;
}
