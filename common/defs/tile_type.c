#include "common/defs/tile_type.h"

#include <stddef.h>

const TileType TILE_TYPES[TILE_TYPE_COUNT] = {
    [TILE_FLOOR] = {NULL, 0, 100, 100, TILE_FLOOR},
    [TILE_WALL] = {NULL, BLOCKS_ALL, 100, 100, TILE_WALL},
    [TILE_BUMPER] = {"bumper", BLOCKS_WALKING | BLOCKS_ARROWS, 100, 100, TILE_BUMPER},
    [TILE_PIT] = {"pit", 0, 100, 100, TILE_PIT},
    [TILE_ICE] = {"ice", 0, 100, 8, TILE_ICE},
    [TILE_WATER] = {"water", 0, 60, 100, TILE_WATER},
    [TILE_GATE] = {"gate", BLOCKS_WALKING, 100, 100, TILE_FLOOR},
    [TILE_HEDGE] = {"hedge", BLOCKS_ALL, 100, 100, TILE_FLOOR},
};

// Like a bumper, water stops a ghost but not its sight.
TileTypeId tile_to_ghost(TileTypeId type)
{
    return type == TILE_WATER ? TILE_BUMPER : type;
}

TileTypeId tile_to_planner(TileTypeId type)
{
    return type == TILE_HEDGE ? TILE_FLOOR : type;
}

TileTypeId tile_opened(TileTypeId type)
{
    return TILE_TYPES[type].becomes;
}
