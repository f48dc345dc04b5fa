#include "common/world/store.h"

#include <stdlib.h>

#include "common/world/kinds.h"
#include "common/world/state.h"

enum { ARROWS_PER_PLAYER = 2 };

_Static_assert(TARGET_SLOTS_MAX + LEVEL_OBJECTS_MAX + SPARE_SLOTS +
                       ROOM_PLAYERS_MAX * ARROWS_PER_PLAYER <=
                   SLOTS_MAX,
               "the largest world has more slots than a figure can name");

static int target_slots(const Store *store)
{
    return store->pool_starts[POOL_FIXTURES];
}

void store_open(Store *store, const Level *level, int players_max)
{
    int ghosts = min_int(level_count(level, "den") * DEN_GHOSTS_MAX, PACK_GHOSTS_MAX);
    const int sizes[POOL_COUNT] = {
        [POOL_PLAYERS] = ROOM_PLAYERS_MAX,
        [POOL_GHOSTS] = ghosts + SPARE_SLOTS,
        [POOL_FIXTURES] = level->placement_count + SPARE_SLOTS,
        [POOL_ARROWS] = players_max * ARROWS_PER_PLAYER,
    };
    for (int pool = 0; pool < POOL_COUNT; pool++) {
        store->pool_starts[pool + 1] = store->pool_starts[pool] + sizes[pool];
    }
    store->words = BIT_WORDS(store->pool_starts[POOL_COUNT]);
    store->objects = NEW_ARRAY(Object, store->pool_starts[POOL_COUNT]);
    store->tiles = NEW_ARRAY(uint16_t, level->width * level->height);
    store->trail = NEW_ARRAY(Spot, TRAIL_TICKS * target_slots(store));
}

void store_close(Store *store)
{
    free(store->objects);
    free(store->tiles);
    free(store->trail);
}

static Spot *trail_row(const Store *store, int tick)
{
    return &store->trail[(tick + TRAIL_TICKS) % TRAIL_TICKS * target_slots(store)];
}

static Spot spot_of(const Object *object)
{
    return (Spot){(uint16_t)object->at.x, (uint16_t)object->at.y};
}

void store_record_trail(World *world)
{
    Spot *row = trail_row(&world->store, world->tick);
    FOR_EACH_OBJECT (player, world, KIND_PLAYER) {
        row[player->slot] = spot_of(player);
    }
    FOR_EACH_OBJECT (ghost, world, KIND_GHOST) {
        row[ghost->slot] = spot_of(ghost);
    }
}

const Spot *store_trail(const World *world, int lag)
{
    return trail_row(&world->store, world->tick - lag);
}

static uint16_t *tile_under(const World *world, const Object *object)
{
    Vec tile = tile_of(object->at);
    return &world->store.tiles[tile.y * world->level->width + tile.x];
}

static void set_down(World *world, Object *object, Vec at)
{
    Store *store = &world->store;
    object->at = at;
    if (object->slot < target_slots(store)) {
        for (int tick = 0; tick < TRAIL_TICKS; tick++) {
            trail_row(store, tick)[object->slot] = spot_of(object);
        }
    } else if (object_kind(object->kind)->pool == POOL_FIXTURES) {
        object->next_on_tile = store_fixtures(store, world->level, tile_of(at));
        *tile_under(world, object) = (uint16_t)object->slot;
    }
}

static void lift(World *world, const Object *object)
{
    if (object_kind(object->kind)->pool != POOL_FIXTURES) {
        return;
    }
    Object *first = store_fixtures(&world->store, world->level, tile_of(object->at));
    for (Object **link = &first; *link; link = &(*link)->next_on_tile) {
        if (*link == object) {
            *link = object->next_on_tile;
            break;
        }
    }
    *tile_under(world, object) = first ? (uint16_t)first->slot : 0;
}

void world_place(World *world, Object *object, Vec at)
{
    lift(world, object);
    set_down(world, object, at);
}

Object *store_claim(World *world, int slot, Kind kind, Vec at)
{
    Store *store = &world->store;
    Object *object = &store->objects[slot];
    int32_t generation = object->generation + 1;
    memset(object, 0, sizeof *object);
    object->slot = slot;
    object->generation = generation;
    object->kind = kind;
    object->life = LIFE_ALIVE;
    object->radius = object_kind(kind)->radius;

    object->next = store->first[kind];
    if (object->next) {
        object->next->previous = object;
    }
    store->first[kind] = object;
    bits_add(store->taken, slot);
    set_down(world, object, at);
    return object;
}

Object *world_spawn(World *world, Kind kind, Vec at)
{
    const Store *store = &world->store;
    Pool pool = object_kind(kind)->pool;
    for (int slot = store->pool_starts[pool]; slot < store->pool_starts[pool + 1]; slot++) {
        if (!bits_has(store->taken, slot)) {
            return store_claim(world, slot, kind, at);
        }
    }
    return NULL;
}

void world_destroy(World *world, Object *object)
{
    object->life = LIFE_DOOMED;
    bits_add(world->store.doomed, object->slot);
    bits_remove(world->store.awake, object->slot);
}

void store_sweep(World *world)
{
    Store *store = &world->store;
    FOR_EACH_BIT (slot, store->doomed, store->words) {
        Object *object = &store->objects[slot];
        *(object->previous ? &object->previous->next : &store->first[object->kind]) = object->next;
        if (object->next) {
            object->next->previous = object->previous;
        }
        lift(world, object);
        object->life = LIFE_FREE;
        bits_remove(store->taken, slot);
        bits_remove(store->doomed, slot);
    }
}

void world_wake(World *world, const Object *object)
{
    bits_add(world->store.awake, object->slot);
}

int world_slot_limit(const World *world)
{
    return world->store.pool_starts[POOL_COUNT];
}

Object *world_object(const World *world, int slot)
{
    if (slot < 0 || slot >= world_slot_limit(world)) {
        return NULL;
    }
    Object *object = &world->store.objects[slot];
    return object->life == LIFE_ALIVE ? object : NULL;
}

Object *world_find(const World *world, ObjectId id)
{
    Object *object = world_object(world, id.slot);
    return object && object->generation == id.generation ? object : NULL;
}

Object *world_object_on(const World *world, Vec tile, Kind kind)
{
    if (level_is_wall(world->level, tile)) {
        return NULL;
    }
    Object *object = store_fixtures(&world->store, world->level, tile);
    while (object && (object->kind != kind || object->life != LIFE_ALIVE)) {
        object = object->next_on_tile;
    }
    return object;
}

Object *world_first(const World *world, Kind kind)
{
    return first_alive(world->store.first[kind]);
}

Object *world_nearest(const World *world, Kind kind, Vec to, bool (*is_wanted)(const Object *))
{
    Object *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH_OBJECT (object, world, kind) {
        Vec between = vec_sub(object->at, to);
        if (vec_dot(between, between) < least && (!is_wanted || is_wanted(object))) {
            least = vec_dot(between, between);
            nearest = object;
        }
    }
    return nearest;
}
