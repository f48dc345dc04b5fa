#include "tests/support/sketch.h"

#include <string.h>

#include "common/base/text.h"
#include "common/level/builder.h"
#include "tests/support/test.h"

static const Placement SCHEMA[128] = {
    ['P'] = {.kind = "spawn"},
    ['S'] = {.kind = "spawn", .team = TEAM_SUN},
    ['M'] = {.kind = "spawn", .team = TEAM_MOON},
    ['L'] = {.kind = "lantern"},
    ['T'] = {.kind = "lantern", .detail = "twin,a"},
    ['G'] = {.kind = "lantern", .detail = "great"},
    ['K'] = {.kind = "keeper"},
    ['c'] = {.kind = "chest"},
    ['C'] = {.kind = "chest", .detail = "locked"},
    ['k'] = {.kind = "key"},
    ['f'] = {.kind = "flare"},
    ['a'] = {.kind = "armour"},
    ['w'] = {.kind = "sword"},
    ['h'] = {.kind = "shield"},
    ['b'] = {.kind = "bow"},
    ['D'] = {.kind = "den", .detail = "chaser"},
    ['N'] = {.kind = "den", .detail = "snuffer"},
};

static const TileTypeId TILES[128] = {
    ['#'] = TILE_WALL, ['O'] = TILE_BUMPER, ['U'] = TILE_PIT,   ['~'] = TILE_WATER,
    ['/'] = TILE_ICE,  ['='] = TILE_GATE,   ['%'] = TILE_HEDGE,
};

static Vec advance(Vec tile, char letter)
{
    return letter == '\n' ? (Vec){0, tile.y + 1} : (Vec){tile.x + 1, tile.y};
}

static Vec measure(const char *rows)
{
    Vec size = {0};
    for (Vec tile = {0}; *rows; tile = advance(tile, *rows++)) {
        if (*rows != '\n') {
            size = (Vec){max_int(size.x, tile.x + 1), tile.y + 1};
        }
    }
    return size;
}

Level *sketch_level_with(const LevelInfo *info, const char *rows)
{
    Vec size = measure(rows);
    LevelBuilder *builder = builder_begin(info, size.x, size.y);
    for (Vec tile = {0}; *rows; tile = advance(tile, *rows++)) {
        Placement placement = SCHEMA[*rows & 127];
        placement.tile = tile;
        if (TILES[*rows & 127]) {
            builder_tile(builder, tile, TILES[*rows & 127]);
        } else if (placement.kind[0]) {
            builder_place(builder, &placement);
        }
    }
    Error error;
    Level *level = builder_finish(builder, &error);
    if (!level) {
        fail_msg("%s", error.text);
    }
    return level;
}

Level *sketch_level(const char *rows)
{
    return sketch_level_with(&(LevelInfo){.name = "sketch", .title = "Sketch"}, rows);
}

void sketch_name_ghosts(Level *level, const char *ghosts)
{
    for (int i = 0; i < level->placement_count; i++) {
        if (strcmp(level->placements[i].kind, "den") == 0) {
            TEXT_COPY(level->placements[i].detail, ghosts);
        }
    }
}
