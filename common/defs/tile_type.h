// The types of tile. A new one is an id here and its row in tile_type.c.
#pragma once

// Replays store these numbers, so a new one goes at the end.
typedef enum {
    TILE_FLOOR,
    TILE_WALL,
    TILE_BUMPER,
    TILE_PIT,
    TILE_ICE,
    TILE_WATER,
    TILE_GATE,
    TILE_HEDGE,
    TILE_TYPE_COUNT,
} TileTypeId;

enum {
    BLOCKS_WALKING = 1 << 0,
    BLOCKS_SIGHT = 1 << 1,
    BLOCKS_ARROWS = 1 << 2,
    BLOCKS_ALL = (1 << 3) - 1,
};

typedef struct {
    const char *art; // NULL for the theme's own floor or wall.
    int blocks;
    int pace; // Per cent of walking speed.
    int grip; // Per cent of a change of pace or direction that a walker makes in one tick.
    TileTypeId becomes; // Once it is opened or burnt. One that cannot change names itself.
} TileType;

extern const TileType TILE_TYPES[TILE_TYPE_COUNT];

// What a type is to others, for `level_recast`: to a ghost, which will not cross water; to one
// who plans a walk, and can burn a hedge on the way; and once everything has been opened.
TileTypeId tile_to_ghost(TileTypeId type);
TileTypeId tile_to_planner(TileTypeId type);
TileTypeId tile_opened(TileTypeId type);
