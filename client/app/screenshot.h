// Saves a frame as a picture, in the background so that play goes on.
#pragma once

#include "client/engine/job.h"
#include "client/play/notices.h"
#include "common/platform/file.h"

// Zeroed, it is ready.
typedef struct {
    bool is_wanted;
    Job job;
    // The job's own, while it runs.
    SDL_Surface *shot;
    Path folder;
    bool is_saved;
    Error message;
} Screenshot;

// Call before presenting each frame. Takes it if it is wanted and the last has been reported.
void screenshot_take(Screenshot *screenshot, Canvas *canvas, const char *data_folder);
// Call every frame.
void screenshot_report(Screenshot *screenshot, Notices *notices);
// Waits for one that is being saved.
void screenshot_close(Screenshot *screenshot);
