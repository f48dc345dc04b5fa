// Keeps the profile and its file in step in the background, so that no frame waits on the disk.
#pragma once

#include "client/engine/job.h"
#include "client/play/notices.h"
#include "client/play/profile_file.h"

typedef struct {
    Profile *profile;
    Notices *notices;
    bool is_wanted; // Set it to ask for a sync.
    Error reported;

    Job job;
    Profile given; // The profile when the sync began.
    // The job's own, while it runs.
    ProfileFile file;
    Profile merged;
    Error error;
} ProfileSync;

// These two wait: for the profile to be read, and for every change to be saved.
void profile_sync_open(ProfileSync *sync, Profile *profile, Notices *notices);
void profile_sync_close(ProfileSync *sync);
// Call every frame.
void profile_sync_update(ProfileSync *sync);
