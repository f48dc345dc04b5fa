// Where a world keeps its objects: by slot, by kind, by tile, and by where they lately were.
// object.h has the functions that the rules call.
#pragma once

#include "common/base/bits.h"
#include "common/ghosts/pack.h"
#include "common/world/object.h"
#include "common/world/world.h"

// Slots are dealt out in this order, so that arrows can never crowd out ghosts or a mission.
typedef enum { POOL_PLAYERS, POOL_GHOSTS, POOL_FIXTURES, POOL_ARROWS, POOL_COUNT } Pool;

enum {
    SPARE_SLOTS = 8, // In the pools that missions and lessons add to.
    // Players and ghosts: those whom a strike is judged against as they were.
    TARGET_SLOTS_MAX = ROOM_PLAYERS_MAX + PACK_GHOSTS_MAX + SPARE_SLOTS,
    TRAIL_TICKS = REWIND_TICKS_MAX + 1,
};

typedef struct {
    uint16_t x, y;
} Spot;

typedef struct {
    Object *objects;
    int pool_starts[POOL_COUNT + 1];
    int words; // Of the bit sets, as far as they are used.
    uint64_t taken[SLOT_WORDS], doomed[SLOT_WORDS], awake[SLOT_WORDS];
    Object *first[KIND_COUNT];
    uint16_t *tiles; // The slot of a fixture on each tile. Slot 0 is a player's, so it means none.
    Spot *trail;     // A row of targets' places for each of the last TRAIL_TICKS.
} Store;

void store_open(Store *store, const Level *level, int players_max);
void store_close(Store *store);

// Brings a zeroed object to life in a slot that is free.
Object *store_claim(World *world, int slot, Kind kind, Vec at);
// Frees the objects that were destroyed.
void store_sweep(World *world);

// Notes where every target stands at the end of this tick.
void store_record_trail(World *world);
// By slot, where the targets stood `lag` ticks ago.
const Spot *store_trail(const World *world, int lag);

// The first of the fixtures on a tile, which `next_on_tile` links. The tile must be on the map.
static inline Object *store_fixtures(const Store *store, const Level *level, Vec tile)
{
    int slot = store->tiles[tile.y * level->width + tile.x];
    return slot ? &store->objects[slot] : NULL;
}
