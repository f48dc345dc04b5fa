// Which of a levels folder's entries are maps, and what to say of the rest.
#pragma once

#include "common/level/warnings.h"
#include "common/platform/file.h"

// Whether a file of that name is read as a level.
bool is_map_name(const char *file);
// The maps to read, as `folder_list` gives them. It warns of every other entry, bar the tilesets,
// templates, pictures and projects that go with maps.
FileInfo *folder_list_maps(const char *folder, int *count, Warnings warnings, Error *error);
