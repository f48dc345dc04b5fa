// The map that `--level` names, read again whenever it, a tileset or a template is saved.
#pragma once

#include "client/play/notices.h"
#include "common/maps/tiled/tiled.h"

// Zeroed, it watches nothing.
typedef struct {
    TiledMap *map; // As last saved, sound or not.
    Micros looks_at;
} LevelWatch;

// Reads the map. Its warnings become notices, in place of any earlier ones.
void level_watch_read(LevelWatch *watch, const char *path, Notices *notices);
// Call every frame. Returns whether the map was read again.
bool level_watch_update(LevelWatch *watch, Notices *notices, Micros now);
void level_watch_close(LevelWatch *watch);

// A message about the map at `path`, without the folder that it starts with.
const char *level_watch_shorten(const char *path, const char *message);
