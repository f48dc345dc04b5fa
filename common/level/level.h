// A built level: its walls, and what stands where. It never changes, so rooms share it.
#pragma once

#include "common/base/limits.h"
#include "common/base/vec.h"
#include "common/defs/team.h"
#include "common/defs/tile_type.h"
#include "common/level/tile_mask.h"

enum { LEVEL_WORD_SIZE = 16, LEVEL_LIST_SIZE = 64, LEVEL_HINT_SIZE = 200, LEVEL_CLOCK_MAX = 3600 };
// A lever opens every gate within so many tiles of it, across and down.
enum { LEVER_REACH = 10 };
enum { LEVEL_GUSTS_MAX = 10 };

typedef enum {
    LEVEL_THEME_CRYPT,
    LEVEL_THEME_GARDEN,
    LEVEL_THEME_FROST,
    LEVEL_THEME_ORCHARD,
    LEVEL_THEME_MARSH,
    LEVEL_THEME_FORGE,
    LEVEL_THEME_CISTERN,
    LEVEL_THEME_ABBEY,
    LEVEL_THEME_AURORA,
    LEVEL_THEMES,
} LevelTheme;

// The first few have art of their own, and generated levels keep to those. The rest recolour it.
enum { LEVEL_BASE_THEMES = LEVEL_THEME_FROST + 1 };

// An object for the factory to make. Names rather than numbers, so a stored level outlives any
// change to the tables.
typedef struct {
    char kind[LEVEL_WORD_SIZE]; // In lower case: "spawn", "lantern", "den", "bow", ...
    Vec tile;
    Team team;
    char detail[LEVEL_LIST_SIZE]; // A den's ghosts ("chaser,flanker"); "locked" for a chest.
} Placement;

typedef struct {
    char name[NAME_SIZE];       // What a host or player types to choose it.
    char title[NAME_SIZE];      // Left empty, the builder makes it the name.
    char hint[LEVEL_HINT_SIZE]; // The level's one new idea, in a sentence.
    char theme[LEVEL_WORD_SIZE];
    // Mode names between commas. Left empty, the builder makes it coop, and versus as well if both
    // teams have a spawn.
    char modes[LEVEL_LIST_SIZE];
    int clock_seconds; // 0 leaves it to the mode.
    bool is_lit;       // There is no dark: everything in view is seen.
    int par_seconds;   // For a medal; 0 leaves it to the mode.
    int gusts;         // Of wind, a minute.
} LevelInfo;

typedef struct {
    LevelInfo info;
    int width, height;
    uint8_t *walls;        // Row by row, a TileTypeId each: 0 for floor and 1 for a wall.
    Placement *placements; // By row, then column, however they were given.
    int placement_count;
    bool is_hosts_own; // Such a level earns no high score.
    int references;
    bool can_change;         // It has tiles that become others.
    const TileMask *changed; // Those that have. Only in a copy from `level_overlay`.
} Level;

static inline bool level_contains(const Level *level, Vec tile)
{
    return tile.x >= 0 && tile.y >= 0 && tile.x < level->width && tile.y < level->height;
}

// How many of a TileMask's blocks it takes to reach the level's last tile, and their size.
static inline int level_mask_blocks(const Level *level)
{
    return mask_block_of((Vec){level->width - 1, level->height - 1}) + 1;
}

static inline size_t level_mask_size(const Level *level)
{
    return level_mask_blocks(level) * sizeof(uint16_t[MASK_BLOCK_SIDE]);
}

// An empty mask of just that size.
static inline TileMask *level_mask_new(const Level *level)
{
    return memory_new(1, level_mask_size(level));
}

// What the tile is now. Beyond the edge is wall.
static inline TileTypeId level_tile(const Level *level, Vec tile)
{
    if (!level_contains(level, tile)) {
        return TILE_WALL;
    }
    TileTypeId type = (TileTypeId)level->walls[tile.y * level->width + tile.x];
    bool has_changed =
        level->changed && TILE_TYPES[type].becomes != type && mask_has(level->changed, tile);
    return has_changed ? TILE_TYPES[type].becomes : type;
}

// `what` is some of BLOCKS_ALL.
static inline bool level_blocks(const Level *level, Vec tile, int what)
{
    return TILE_TYPES[level_tile(level, tile)].blocks & what;
}

// Anything that cannot be walked on.
static inline bool level_is_wall(const Level *level, Vec tile)
{
    return level_blocks(level, tile, BLOCKS_WALKING);
}

// The level as one round has changed it. That is `level` itself if nothing in it can change, or
// else `copy`, which borrows from the other two and is never retained or released.
const Level *level_overlay(const Level *level, const TileMask *changed, Level *copy);

// A copy of the level's tiles alone, with each type replaced as `recast` says, for those to whom
// the ground is not what it is to a walker. It has one reference, and shares `changed`.
Level *level_recast(const Level *level, TileTypeId (*recast)(TileTypeId type));

Level *level_retain(Level *level);
// Frees the level with its last reference. NULL is allowed.
void level_release(Level *level);

int level_count(const Level *level, const char *kind);
// A lantern's detail is "great", or "twin," and the name that it shares with its twin.
bool placement_is_great(const Placement *placement);
bool placement_is_twin(const Placement *placement);
// The first other lantern of that name, or NULL.
const Placement *level_twin_of(const Level *level, const Placement *placement);
bool level_allows_mode(const Level *level, const char *mode);
// Equal for levels that play the same, however their files were saved. Ignores the name, title
// and hint.
uint64_t level_digest(const Level *level);

const char *level_theme_name(int theme);
// The LevelTheme for a name as people type it, or -1.
int level_theme_find(const char *name);
// A theme that this release does not know is drawn as the first.
LevelTheme level_theme(const Level *level);
