// Keeps a level that someone else made, as a map in a levels folder.
#pragma once

#include "common/maps/catalogue.h"
#include "common/platform/file.h"

// The level of the catalogue that plays the same, or NULL.
const Level *catalogue_find_copy(const Catalogue *catalogue, const Level *level);
// Makes the folder if need be. The level's name is a stranger's, so the file's is made of only its
// plain letters, and is one that no level or file has yet.
bool level_keep(const Level *level, const Catalogue *known, const char *folder, Path *path,
                Error *error);
