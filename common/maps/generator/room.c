#include "common/maps/generator/room.h"

#include <string.h>

#include "common/base/text.h"
#include "common/defs/entity_type.h"

static const struct {
    char symbol;
    TileTypeId tile;
    const char *kind;
} LEGEND[] = {
    {'#', TILE_WALL, NULL},     {'_', TILE_ICE, NULL},       {'~', TILE_WATER, NULL},
    {'%', TILE_HEDGE, NULL},    {'=', TILE_GATE, NULL},      {'*', TILE_WALL, "landmark"},
    {'!', TILE_FLOOR, "lever"}, {'@', TILE_FLOOR, "spawn"},  {'1', TILE_FLOOR, "bow"},
    {'2', TILE_FLOOR, "sword"}, {'3', TILE_FLOOR, "shield"},
};

// In the order of Facing.
static const char MIRRORS[] = ">v<^";

static Vec tile_at(const PlacedRoom *room, int index)
{
    int x = index % ROOM_WIDTH;
    int y = index / ROOM_WIDTH;
    return vec_add(room->corner, (Vec){room->is_flipped_across ? ROOM_WIDTH - 1 - x : x,
                                       room->is_flipped_down ? ROOM_HEIGHT - 1 - y : y});
}

void room_place(LevelBuilder *builder, const char *kind, const char *detail, Vec tile)
{
    Placement placement = {.tile = tile};
    TEXT_COPY(placement.kind, kind);
    TEXT_COPY(placement.detail, detail);
    builder_place(builder, &placement);
}

// Each starts a quarter turn short of how it is drawn, so that one touch sets it right.
static void place_mirror(const PlacedRoom *room, LevelBuilder *builder, int facing, Vec tile)
{
    bool is_flipped = facing % 2 ? room->is_flipped_down : room->is_flipped_across;
    int short_of = (facing + 2 * is_flipped + FACING_COUNT - 1) % FACING_COUNT;
    room_place(builder, "mirror", facing_name(short_of), tile);
}

void room_build(const PlacedRoom *room, LevelBuilder *builder)
{
    for (int i = 0; i < ROOM_WIDTH * ROOM_HEIGHT; i++) {
        char symbol = room->plan->tiles[i];
        Vec tile = tile_at(room, i);
        builder_tile(builder, tile, symbol == '.' && room->is_frozen ? TILE_ICE : TILE_FLOOR);
        for (int row = 0; row < COUNT_OF(LEGEND); row++) {
            if (LEGEND[row].symbol != symbol) {
                continue;
            }
            builder_tile(builder, tile, LEGEND[row].tile);
            if (LEGEND[row].kind) {
                room_place(builder, LEGEND[row].kind, symbol == '*' ? room->plan->landmark : "",
                           tile);
            }
        }
        const char *mirror = strchr(MIRRORS, symbol);
        if (mirror) {
            place_mirror(room, builder, (int)(mirror - MIRRORS), tile);
        }
    }
}

Vec room_spot(const PlacedRoom *room, char symbol)
{
    return tile_at(room, (int)(strchr(room->plan->tiles, symbol) - room->plan->tiles));
}
