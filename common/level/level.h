// A built level: its walls, and what stands where. It never changes, so rooms share it.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"

enum { LEVEL_WORD_SIZE = 16, LEVEL_LIST_SIZE = 64, LEVEL_HINT_SIZE = 200 };

typedef enum { TEAM_NONE, TEAM_SUN, TEAM_MOON, TEAM_COUNT } Team;

// An object for the factory to make. Names rather than numbers, so a stored level outlives any
// change to the tables.
typedef struct {
    char kind[LEVEL_WORD_SIZE]; // In lower case: "spawn", "lantern", "den", "bow", ...
    Vec tile;
    Team team;
    char detail[LEVEL_LIST_SIZE]; // A den's ghosts ("chaser,flanker"); "locked" for a chest.
} Placement;

typedef struct {
    char name[NAME_SIZE]; // What a host or player types to choose it.
    char title[NAME_SIZE];
    char hint[LEVEL_HINT_SIZE]; // The level's one new idea, in a sentence.
    char theme[LEVEL_WORD_SIZE];
    char modes[LEVEL_LIST_SIZE]; // Mode names between commas; empty for the default.
    int clock_seconds;           // 0 leaves it to the mode.
    bool is_lit;                 // There is no dark: everything in view is seen.
} LevelInfo;

typedef struct {
    LevelInfo info;
    int width, height;
    uint8_t *walls; // Row by row; 1 for a wall.
    Placement *placements;
    int placement_count;
    int references;
} Level;

// Beyond the edge is solid.
static inline bool level_is_wall(const Level *level, Vec tile)
{
    bool is_inside = tile.x >= 0 && tile.y >= 0 && tile.x < level->width && tile.y < level->height;
    return !is_inside || level->walls[tile.y * level->width + tile.x];
}

Level *level_retain(Level *level);
// Frees the level with its last reference. NULL is allowed.
void level_release(Level *level);

int level_count(const Level *level, const char *kind);
bool level_allows_mode(const Level *level, const char *mode);
// Equal for levels that play the same, however their files were saved. Ignores `info.name`.
uint64_t level_digest(const Level *level);
