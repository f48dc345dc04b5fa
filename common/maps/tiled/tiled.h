// Reads a level from a Tiled JSON map. The same map gives the same level however Tiled saved it.
#pragma once

#include "common/level/level.h"
#include "common/level/warnings.h"

// A level with one reference, named after its file; or NULL, and the file, place and cause.
Level *tiled_load(const char *path, Warnings warnings, Error *error);
// The same for the file's text, which ends in a terminator after `size` bytes. Tilesets and
// templates are found from `path`.
Level *tiled_read(const char *text, size_t size, const char *path, Warnings warnings, Error *error);
