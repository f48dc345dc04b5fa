// What the player has earned, and what they wear: progress.json, in their data folder.
// Each save is merged with the file, so that two clients lose nothing of each other's.
#pragma once

#include "client/engine/job.h"
#include "client/play/notices.h"
#include "common/config/json.h"
#include "common/platform/file.h"

enum { PROGRESS_VERSION = 1 };

typedef struct {
    cJSON *medals;  // A number for each "mode/level id".
    cJSON *journal; // The same for each "section/name" that has been found.
    cJSON *outfit;  // A name for "hat" and for "lamp", if one was chosen.
    int colour;
} Earnings;

typedef struct {
    Path folder;
    Notices *notices;
    Earnings earnings;
    bool is_unsaved;
    bool has_new_colour; // Otherwise the file's is kept.
    cJSON *new_outfit;   // Likewise, what has been chosen since it was read.
    Error reported;

    Job job; // These two are its own while it runs.
    Earnings saving;
    Error error;
} Progress;

// A file that cannot be read is named in a notice, and is never written over.
void progress_open(Progress *progress, const char *folder, Notices *notices);
// Starts a save if one is due, without waiting for the disk.
void progress_update(Progress *progress);
// Saves what is unsaved.
void progress_close(Progress *progress);

int progress_medals(const Progress *progress, int mode, const char *level_id);
// Returns those that are new.
int progress_add_medals(Progress *progress, int mode, const char *level_id, int medals);
void progress_set_colour(Progress *progress, int colour);

bool progress_has_entry(const Progress *progress, const char *section, const char *name);
// Returns whether it is new.
bool progress_add_entry(Progress *progress, const char *section, const char *name);
// The name of what is worn as `part` of the outfit, or "".
const char *progress_worn(const Progress *progress, const char *part);
void progress_wear(Progress *progress, const char *part, const char *name);
