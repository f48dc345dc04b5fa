#include "client/app/screenshot.h"

#include "common/platform/date.h"
#include <stdio.h>

// Named by the time; two clients in the same second still get a file each.
static Path screenshot_path(const char *folder)
{
    DateText stamp = date_local("%Y-%m-%d-%H%M%S", date_now());
    for (int number = 1;; number++) {
        char name[64];
        snprintf(name, sizeof name, "gloam-%s-%d.png", stamp.text, number);
        Path path = path_join(folder, name);
        if (!file_exists(path.text)) {
            return path;
        }
    }
}

static void save(void *owner)
{
    Screenshot *screenshot = owner;
    Path path = screenshot_path(screenshot->folder.text);
    screenshot->is_saved = folder_make(screenshot->folder.text, &screenshot->message) &&
                           capture_save_png(screenshot->shot, path.text, &screenshot->message);
    if (screenshot->is_saved) {
        error_set(&screenshot->message, "Saved %s", path.text);
    }
    SDL_FreeSurface(screenshot->shot);
}

void screenshot_take(Screenshot *screenshot, Canvas *canvas, const char *data_folder)
{
    if (screenshot->is_wanted && job_is_idle(&screenshot->job)) {
        screenshot->is_wanted = false;
        screenshot->shot = canvas_capture(canvas);
        screenshot->folder = path_join(data_folder, "screenshots");
        job_start(&screenshot->job, save, screenshot);
    }
}

void screenshot_report(Screenshot *screenshot, Notices *notices)
{
    if (!job_collect(&screenshot->job)) {
        return;
    }
    if (screenshot->is_saved) {
        notices_add(notices, screenshot->message.text);
    } else {
        notices_report(notices, &screenshot->message);
    }
}

void screenshot_close(Screenshot *screenshot)
{
    job_await(&screenshot->job);
}
