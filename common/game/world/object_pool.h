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
};

typedef struct {
    uint16_t x, y;
} Spot;

typedef struct {
    Object *objects;
    int group_starts[GROUP_COUNT + 1];
    int words; // Of the bit sets, as far as they are used.
    uint64_t taken[SLOT_WORDS], doomed[SLOT_WORDS], awake[SLOT_WORDS];
    Object *first[ENTITY_TYPE_COUNT];
    uint16_t *tiles; // The slot of a fixture on each tile. Slot 0 is a player's, so it means none.
    Spot *lag_history; // A row of targets' places for each of the last LAG_HISTORY_TICKS.
} ObjectPool;

void object_pool_open(ObjectPool *pool, const Level *level, int players_max, bool has_charms);
void object_pool_close(ObjectPool *pool);

// Brings a zeroed object to life in a slot that is free.
Object *object_pool_claim(World *world, int slot, EntityType type, Vec at);
// Frees the objects that were destroyed.
void object_pool_sweep(World *world);

// Notes where every target stands at the end of this tick.
void lag_history_record(World *world);
// By slot, where the targets stood `lag` ticks ago.
const Spot *lag_history_at(const World *world, int lag);

// The first of the fixtures on a tile, which `next_on_tile` links. The tile must be on the map.
static inline Object *object_pool_fixtures(const ObjectPool *pool, const Level *level, Vec tile)
{
    int slot = pool->tiles[tile.y * level->width + tile.x];
    return slot ? &pool->objects[slot] : NULL;
}
