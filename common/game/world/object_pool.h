// Where a world keeps its objects: by slot, by kind, by tile, and by where they lately were.
// object.h has the functions that the rules call.
#pragma once

#include "common/base/bits.h"
#include "common/game/ghosts/pack.h"
#include "common/game/world/object.h"
#include "common/game/world/world.h"

// Slots are dealt out in this order, so that arrows can never crowd out ghosts or a mission.
typedef enum {
    GROUP_PLAYERS,
    GROUP_GHOSTS,
    GROUP_FIXTURES,
    GROUP_ARROWS,
    GROUP_PINGS,
    GROUP_HAZARDS,
    GROUP_EFFECTS,
    GROUP_COUNT
} SlotGroup;

enum {
    SPARE_SLOTS = 8, // In the pools that missions and lessons add to.
    // Players and ghosts: those whom a strike is judged against as they were.
    TARGET_SLOTS_MAX = ROOM_PLAYERS_MAX + PACK_GHOSTS_MAX + SPARE_SLOTS,
    LAG_HISTORY_TICKS = REWIND_TICKS_MAX + 1,
    // Fixtures are found by a grid of tiles that wraps round, so its size is not the map's.
    GRID_SIDE = 32,
};

typedef struct {
    uint16_t x, y;
} Spot;

typedef struct {
    Object **objects; // By slot. Each is made when its slot is first taken, and never moves.
    int group_starts[GROUP_COUNT + 1];
    int words; // Of the bit sets, as far as they are used.
    uint64_t taken[SLOT_WORDS], doomed[SLOT_WORDS], awake[SLOT_WORDS];
    Object *first[ENTITY_TYPE_COUNT];
    Spot *lag_history; // A row of targets' places for each of the last LAG_HISTORY_TICKS.
    int lag_columns, lag_capacity;
    // The slot of a fixture in each cell. Slot 0 is a player's, so it means none.
    uint16_t grid[GRID_SIDE * GRID_SIDE];
} ObjectPool;

void object_pool_open(ObjectPool *pool, const Level *level, int players_max, bool has_charms);
void object_pool_close(ObjectPool *pool);

// Brings a zeroed object to life in a slot that is free.
Object *object_pool_claim(World *world, int slot, EntityType type, Vec at);
// Frees the objects that were destroyed.
void object_pool_sweep(World *world);

// Whether no fixture, living or destroyed, is on the tile.
bool object_pool_is_bare(const ObjectPool *pool, Vec tile);
// Starts fetching what a step reads of every object.
void object_pool_prefetch(const ObjectPool *pool);

// Notes where every target stands at the end of this tick.
void lag_history_record(World *world);

static inline Spot *lag_history_row(const ObjectPool *pool, int tick)
{
    return &pool->lag_history[(tick + LAG_HISTORY_TICKS) % LAG_HISTORY_TICKS * pool->lag_capacity];
}

// Where a player or a ghost stood at the end of one of the last LAG_HISTORY_TICKS.
static inline Vec lag_history_at(const ObjectPool *pool, const Object *target, int tick)
{
    Spot spot = lag_history_row(pool, tick)[target->lag_column];
    return (Vec){spot.x, spot.y};
}

static inline int grid_cell(Vec tile)
{
    return (int)((unsigned)tile.y % GRID_SIDE * GRID_SIDE + (unsigned)tile.x % GRID_SIDE);
}

// The first of the fixtures on a tile, which `next_in_cell` links with those of far-off tiles.
static inline Object *object_pool_cell(const ObjectPool *pool, Vec tile)
{
    int slot = pool->grid[grid_cell(tile)];
    return slot ? pool->objects[slot] : NULL;
}
