#include "client/play/level_watch.h"

#include <string.h>

// Asking after a few files by name costs little, works on every system, and follows a rename.
#define LOOK_PERIOD (100 * MILLISECOND)

typedef struct {
    Notices *notices;
    const char *path;
} Listener;

// The screen has room for the first few. All are printed, which Tiled shows in its console.
static void hear(void *context, const char *message)
{
    const Listener *listener = context;
    fprintf(stderr, "warning: %s\n", message);
    if (listener->notices->count < NOTICES_MAX) {
        notices_add(listener->notices, level_watch_shorten(listener->path, message));
    }
}

const char *level_watch_shorten(const char *path, const char *message)
{
    size_t folder_length = (size_t)(path_name(path) - path);
    return message + (strncmp(message, path, folder_length) == 0 ? folder_length : 0);
}

void level_watch_read(LevelWatch *watch, const char *path, Notices *notices)
{
    *notices = (Notices){0};
    TiledMap *map = tiled_open(path, (Warnings){hear, &(Listener){notices, path}});
    if (!map->level) {
        fprintf(stderr, "gloam: %s\n", map->source.fault.error.text);
    }
    tiled_close(watch->map);
    watch->map = map;
}

bool level_watch_update(LevelWatch *watch, Notices *notices, Micros now)
{
    if (!watch->map || now < watch->looks_at) {
        return false;
    }
    watch->looks_at = now + LOOK_PERIOD;
    bool has_changed = tiled_source_has_changed(&watch->map->source);
    if (has_changed) {
        level_watch_read(watch, watch->map->source.path.text, notices);
    }
    return has_changed;
}

void level_watch_close(LevelWatch *watch)
{
    tiled_close(watch->map);
    *watch = (LevelWatch){0};
}
