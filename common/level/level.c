#include "common/level/level.h"

#include <stdlib.h>
#include <string.h>

#include "common/base/hash.h"
#include "common/base/text.h"
#include "common/level/name_list.h"

static const char *const THEME_NAMES[LEVEL_THEMES] = {
    [LEVEL_THEME_CRYPT] = "crypt",     [LEVEL_THEME_GARDEN] = "garden",
    [LEVEL_THEME_FROST] = "frost",     [LEVEL_THEME_ORCHARD] = "orchard",
    [LEVEL_THEME_MARSH] = "marsh",     [LEVEL_THEME_FORGE] = "forge",
    [LEVEL_THEME_CISTERN] = "cistern", [LEVEL_THEME_ABBEY] = "abbey",
    [LEVEL_THEME_AURORA] = "aurora",
};

const Level *level_overlay(const Level *level, const TileMask *changed, Level *copy)
{
    if (!level->can_change) {
        return level;
    }
    *copy = *level;
    copy->changed = changed;
    return copy;
}

Level *level_recast(const Level *level, TileTypeId (*recast)(TileTypeId type))
{
    uint8_t types[TILE_TYPE_COUNT];
    for (int type = 0; type < TILE_TYPE_COUNT; type++) {
        types[type] = (uint8_t)recast((TileTypeId)type);
    }
    Level *copy = NEW(Level);
    *copy = (Level){.info = level->info,
                    .width = level->width,
                    .height = level->height,
                    .can_change = level->can_change,
                    .changed = level->changed};
    copy->walls = NEW_ARRAY(uint8_t, level->width * level->height);
    for (int i = 0; i < level->width * level->height; i++) {
        copy->walls[i] = types[level->walls[i]];
    }
    return level_retain(copy);
}

Level *level_retain(Level *level)
{
    level->references++;
    return level;
}

void level_release(Level *level)
{
    if (level && --level->references == 0) {
        free(level->walls);
        free(level->placements);
        free(level);
    }
}

int level_count(const Level *level, const char *kind)
{
    int count = 0;
    for (int i = 0; i < level->placement_count; i++) {
        count += strcmp(level->placements[i].kind, kind) == 0;
    }
    return count;
}

bool placement_is_great(const Placement *placement)
{
    return strcmp(placement->kind, "lantern") == 0 && strcmp(placement->detail, "great") == 0;
}

bool placement_is_twin(const Placement *placement)
{
    return strcmp(placement->kind, "lantern") == 0 &&
           strncmp(placement->detail, "twin,", strlen("twin,")) == 0;
}

const Placement *level_twin_of(const Level *level, const Placement *placement)
{
    for (int i = placement_is_twin(placement) ? 0 : INT32_MAX; i < level->placement_count; i++) {
        const Placement *other = &level->placements[i];
        if (other != placement && strcmp(other->detail, placement->detail) == 0 &&
            placement_is_twin(other)) {
            return other;
        }
    }
    return NULL;
}

bool level_allows_mode(const Level *level, const char *mode)
{
    return name_list_has(level->info.modes, mode);
}

uint64_t level_digest(const Level *level)
{
    uint64_t hash = hash_text(HASH_START, level_theme_name(level_theme(level)));
    hash = hash_text(hash, level->info.modes);
    hash = hash_int(hash, level->info.clock_seconds);
    hash = hash_int(hash, level->info.is_lit);
    // Medals are kept under digests, so a level without wind keeps the one that it had.
    hash = level->info.gusts ? hash_int(hash, level->info.gusts) : hash;
    hash = hash_int(hash_int(hash, level->width), level->height);
    for (int i = 0; i < level->width * level->height; i++) {
        hash = hash_byte(hash, level->walls[i]);
    }
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        hash = hash_text(hash_text(hash, placement->kind), placement->detail);
        hash = hash_int(hash_int(hash, placement->tile.x), placement->tile.y);
        hash = hash_int(hash, placement->team);
    }
    return hash;
}

const char *level_theme_name(int theme)
{
    return THEME_NAMES[theme];
}

int level_theme_find(const char *name)
{
    return text_find_name(name, level_theme_name, LEVEL_THEMES);
}

LevelTheme level_theme(const Level *level)
{
    return (LevelTheme)max_int(level_theme_find(level->info.theme), 0);
}
