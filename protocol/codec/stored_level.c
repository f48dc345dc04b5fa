#include "protocol/codec/stored_level.h"

#include <limits.h>

#include "common/level/builder.h"

enum { TYPE_BITS = 8 };

// Row by row, as the lengths of runs that are floor and wall by turns.
static void put_walls(Bytes *bytes, const Level *level)
{
    int area = level->width * level->height;
    bool is_wall = false;
    for (int tile = 0; tile < area; is_wall = !is_wall) {
        int start = tile;
        while (tile < area && (level->walls[tile] == TILE_WALL) == is_wall) {
            tile++;
        }
        bytes_put_number(bytes, tile - start);
    }
}

static void get_walls(Cursor *cursor, LevelBuilder *builder, int width, int height)
{
    int area = width * height;
    bool is_wall = false;
    for (int tile = 0; tile < area && !cursor->has_failed; is_wall = !is_wall) {
        for (int end = tile + cursor_int(cursor, area - tile); tile < end; tile++) {
            if (is_wall) {
                builder_wall(builder, (Vec){tile % width, tile / width});
            }
        }
    }
}

static bool starts_run(const Level *level, int tile)
{
    return level->walls[tile] > TILE_WALL &&
           (tile == 0 || level->walls[tile - 1] != level->walls[tile]);
}

// Each run of a type that is neither floor nor wall: its place in the rows, then its type under the
// number of tiles that follow the first.
static void put_other_tiles(Bytes *bytes, const Level *level)
{
    int area = level->width * level->height;
    int count = 0;
    for (int tile = 0; tile < area; tile++) {
        count += starts_run(level, tile);
    }
    bytes_put_number(bytes, count);
    for (int tile = 0; tile < area; tile++) {
        if (starts_run(level, tile)) {
            int more = 0;
            while (tile + more + 1 < area && level->walls[tile + more + 1] == level->walls[tile]) {
                more++;
            }
            bytes_put_number(bytes, tile);
            bytes_put_number(bytes, more << TYPE_BITS | level->walls[tile]);
        }
    }
}

// For what an earlier release did not write.
static int get_added(Cursor *cursor, int max)
{
    return cursor->at < cursor->end ? cursor_int(cursor, max) : 0;
}

// A type from a later release is shown as floor.
static void get_other_tiles(Cursor *cursor, LevelBuilder *builder, int width, int height)
{
    int area = width * height;
    int next = 0; // Runs come in order, which bounds the work.
    for (int count = get_added(cursor, area); count > 0 && !cursor->has_failed; count--) {
        int tile = cursor_int(cursor, area - 1);
        int run = cursor_int(cursor, ((area - tile) << TYPE_BITS) - 1);
        int type = run % (1 << TYPE_BITS);
        cursor->has_failed |= tile < next;
        for (next = tile + (run >> TYPE_BITS) + 1; tile < next; tile++) {
            builder_tile(builder, (Vec){tile % width, tile / width},
                         type < TILE_TYPE_COUNT ? type : TILE_FLOOR);
        }
    }
}

void stored_level_put(Bytes *bytes, const Level *level)
{
    const LevelInfo *info = &level->info;
    bytes_put_text(bytes, info->name);
    bytes_put_text(bytes, info->title);
    bytes_put_text(bytes, info->hint);
    bytes_put_text(bytes, info->theme);
    bytes_put_text(bytes, info->modes);
    bytes_put_number(bytes, info->clock_seconds);
    bytes_put_number(bytes, info->is_lit);
    bytes_put_number(bytes, level->width);
    bytes_put_number(bytes, level->height);
    put_walls(bytes, level);
    bytes_put_number(bytes, level->placement_count);
    for (int i = 0; i < level->placement_count; i++) {
        const Placement *placement = &level->placements[i];
        bytes_put_text(bytes, placement->kind);
        bytes_put_number(bytes, placement->tile.x);
        bytes_put_number(bytes, placement->tile.y);
        bytes_put_number(bytes, placement->team);
        bytes_put_text(bytes, placement->detail);
    }
    put_other_tiles(bytes, level);
    bytes_put_number(bytes, info->par_seconds);
    bytes_put_number(bytes, info->gusts);
}

Level *stored_level_get(Cursor *cursor, Error *error)
{
    LevelInfo info = {0};
    CURSOR_TEXT(cursor, info.name);
    CURSOR_TEXT(cursor, info.title);
    CURSOR_TEXT(cursor, info.hint);
    CURSOR_TEXT(cursor, info.theme);
    CURSOR_TEXT(cursor, info.modes);
    info.clock_seconds = cursor_int(cursor, INT_MAX);
    info.is_lit = cursor_int(cursor, 1);
    int width = cursor_int(cursor, LEVEL_SIDE_MAX);
    int height = cursor_int(cursor, LEVEL_SIDE_MAX);

    LevelBuilder *builder = builder_begin(&info, width, height);
    get_walls(cursor, builder, width, height);
    for (int left = cursor_int(cursor, LEVEL_OBJECTS_MAX); left > 0; left--) {
        Placement placement = {0};
        CURSOR_TEXT(cursor, placement.kind);
        placement.tile.x = cursor_int(cursor, LEVEL_SIDE_MAX);
        placement.tile.y = cursor_int(cursor, LEVEL_SIDE_MAX);
        placement.team = cursor_int(cursor, TEAM_COUNT - 1);
        CURSOR_TEXT(cursor, placement.detail);
        builder_place(builder, &placement);
    }
    get_other_tiles(cursor, builder, width, height);
    int par_seconds = get_added(cursor, LEVEL_CLOCK_MAX);
    int gusts = get_added(cursor, LEVEL_GUSTS_MAX);
    Level *level = builder_finish(builder, error);
    if (level) {
        level->info.par_seconds = par_seconds;
        level->info.gusts = gusts;
    }
    if (cursor->has_failed) {
        level_release(level);
        error_set(error, "damaged");
        return NULL;
    }
    return level;
}
