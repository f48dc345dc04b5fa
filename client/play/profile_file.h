// Keeps a profile in settings.json, which other clients on this machine may be using too.
#pragma once

#include "client/play/profile.h"
#include "common/platform/file.h"

typedef struct {
    Path folder;
    Profile synced; // The profile as it was after the last sync.
} ProfileFile;

// Gives the default profile, until the first sync.
void profile_file_init(ProfileFile *file, const char *folder, Profile *profile);

// Saves what has changed in `profile` since the last sync, and takes the rest from the file. A file
// that will not load is left as it is, and so is `profile`.
bool profile_file_sync(ProfileFile *file, Profile *profile, Error *error);
