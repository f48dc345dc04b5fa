// The map being read: where it is, what it has cost, and what its maker is to be told.
#pragma once

#include "common/level/fault.h"
#include "common/level/warnings.h"
#include "common/maps/tiled/budget.h"
#include "common/platform/file.h"

// A file as it was just before it was read. One that was missing has a zeroed `info`.
typedef struct {
    Path path;
    FileInfo info;
} FileStamp;

typedef struct {
    Path path;
    Warnings warnings;
    int warning_count;
    Budget budget;
    LevelFault fault;
    FileStamp *files; // The map, then each tileset and template that was wanted.
    int file_count, file_capacity;
} TiledSource;

// Past a screenful, the rest are left out, and the last says so.
void tiled_warn(TiledSource *source, const char *format, ...) PRINTF_LIKE(2);
// Notes the tile that the fault is about. Returns false.
bool tiled_blame(TiledSource *source, Vec tile);
// Call before reading a file, whether or not it is there.
void tiled_note_file(TiledSource *source, const char *path);
// Whether any of the files has been saved, made or removed since.
bool tiled_source_has_changed(const TiledSource *source);
