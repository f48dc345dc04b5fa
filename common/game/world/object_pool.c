#include "common/game/world/object_pool.h"

#include <stdlib.h>

#include "common/defs/effect_kind.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/world/object_class.h"
#include "common/game/world/state.h"

enum { ARROWS_PER_PLAYER = 2, CHARMED_ARROWS_PER_PLAYER = 6, LAG_COLUMNS_LEAST = 16 };

_Static_assert(TARGET_SLOTS_MAX + LEVEL_OBJECTS_MAX + SPARE_SLOTS + HAZARDS_MAX +
                       ROOM_PLAYERS_MAX * (ARROWS_PER_PLAYER + 1) <=
                   SLOTS_MAX,
               "the largest world has more slots than an entity can name");

_Static_assert(RUN_PLAYERS_MAX *(CHARMED_ARROWS_PER_PLAYER + 1) + EFFECTS_MAX <=
                   ROOM_PLAYERS_MAX * (ARROWS_PER_PLAYER + 1),
               "charms need more slots than their small team leaves spare");

static int target_slots(const ObjectPool *pool)
{
    return pool->group_starts[GROUP_FIXTURES];
}

void object_pool_open(ObjectPool *pool, const Level *level, int players_max, bool has_charms)
{
    int ghosts = min_int(level_count(level, "den") * DEN_GHOSTS_MAX, PACK_GHOSTS_MAX);
    const int sizes[GROUP_COUNT] = {
        [GROUP_PLAYERS] = ROOM_PLAYERS_MAX,
        [GROUP_GHOSTS] = ghosts + SPARE_SLOTS,
        [GROUP_FIXTURES] = level->placement_count + SPARE_SLOTS,
        [GROUP_ARROWS] = players_max * (has_charms ? CHARMED_ARROWS_PER_PLAYER : ARROWS_PER_PLAYER),
        [GROUP_PINGS] = players_max,
        [GROUP_EFFECTS] = has_charms ? EFFECTS_MAX : 0,
        [GROUP_HAZARDS] = pack_has_boss(level) ? HAZARDS_MAX : 0,
    };
    for (int group = 0; group < GROUP_COUNT; group++) {
        pool->group_starts[group + 1] = pool->group_starts[group] + sizes[group];
    }
    pool->words = BIT_WORDS(pool->group_starts[GROUP_COUNT]);
    pool->objects = NEW_ARRAY(Object *, pool->group_starts[GROUP_COUNT]);
}

void object_pool_close(ObjectPool *pool)
{
    for (int slot = 0; slot < pool->group_starts[GROUP_COUNT]; slot++) {
        free(pool->objects[slot]);
    }
    free(pool->objects);
    free(pool->lag_history);
}

void object_pool_prefetch(const ObjectPool *pool)
{
    FOR_EACH_BIT (slot, pool->taken, pool->words) {
        size_t size = slot < target_slots(pool) ? sizeof(Object)
                                                : offsetof(Object, lantern) + sizeof(Lantern);
        memory_prefetch(pool->objects[slot], size);
    }
}

static int lag_history_add_column(ObjectPool *pool)
{
    if (pool->lag_columns == pool->lag_capacity) {
        int capacity = max_int(2 * pool->lag_capacity, LAG_COLUMNS_LEAST);
        Spot *wider = NEW_ARRAY(Spot, LAG_HISTORY_TICKS * capacity);
        for (int tick = 0; pool->lag_history && tick < LAG_HISTORY_TICKS; tick++) {
            memcpy(&wider[tick * capacity], lag_history_row(pool, tick),
                   pool->lag_columns * sizeof(Spot));
        }
        free(pool->lag_history);
        pool->lag_history = wider;
        pool->lag_capacity = capacity;
    }
    return pool->lag_columns++;
}

static Spot spot_of(const Object *object)
{
    return (Spot){(uint16_t)object->at.x, (uint16_t)object->at.y};
}

void lag_history_record(World *world)
{
    const ObjectPool *pool = &world->pool;
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        lag_history_row(pool, world->tick)[player->lag_column] = spot_of(player);
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        lag_history_row(pool, world->tick)[ghost->lag_column] = spot_of(ghost);
    }
}

static void set_down(World *world, Object *object, Vec at)
{
    ObjectPool *pool = &world->pool;
    object->at = at;
    if (object->slot < target_slots(pool)) {
        for (int tick = 0; tick < LAG_HISTORY_TICKS; tick++) {
            lag_history_row(pool, tick)[object->lag_column] = spot_of(object);
        }
    } else if (object_class(object->type)->group == GROUP_FIXTURES) {
        object->next_in_cell = object_pool_cell(pool, tile_of(at));
        pool->grid[grid_cell(tile_of(at))] = (uint16_t)object->slot;
    }
}

static void lift(World *world, const Object *object)
{
    if (object_class(object->type)->group != GROUP_FIXTURES) {
        return;
    }
    Object *first = object_pool_cell(&world->pool, tile_of(object->at));
    for (Object **link = &first; *link; link = &(*link)->next_in_cell) {
        if (*link == object) {
            *link = object->next_in_cell;
            break;
        }
    }
    world->pool.grid[grid_cell(tile_of(object->at))] = first ? (uint16_t)first->slot : 0;
}

void world_place(World *world, Object *object, Vec at)
{
    lift(world, object);
    set_down(world, object, at);
}

static Object *object_in(ObjectPool *pool, int slot)
{
    if (!pool->objects[slot]) {
        pool->objects[slot] = NEW(Object);
        if (slot < target_slots(pool)) {
            pool->objects[slot]->lag_column = lag_history_add_column(pool);
        }
    }
    return pool->objects[slot];
}

Object *object_pool_claim(World *world, int slot, EntityType type, Vec at)
{
    ObjectPool *pool = &world->pool;
    Object *object = object_in(pool, slot);
    int32_t generation = object->generation + 1;
    int32_t lag_column = object->lag_column;
    memset(object, 0, sizeof *object);
    object->lag_column = lag_column;
    object->slot = slot;
    object->generation = generation;
    object->type = type;
    object->life = LIFE_ALIVE;
    object->radius = object_class(type)->radius;

    object->next = pool->first[type];
    if (object->next) {
        object->next->previous = object;
    }
    pool->first[type] = object;
    bits_add(pool->taken, slot);
    set_down(world, object, at);
    return object;
}

Object *world_spawn(World *world, EntityType type, Vec at)
{
    const ObjectPool *pool = &world->pool;
    SlotGroup group = object_class(type)->group;
    for (int slot = pool->group_starts[group]; slot < pool->group_starts[group + 1]; slot++) {
        if (!bits_has(pool->taken, slot)) {
            return object_pool_claim(world, slot, type, at);
        }
    }
    return NULL;
}

void world_destroy(World *world, Object *object)
{
    object->life = LIFE_DOOMED;
    bits_add(world->pool.doomed, object->slot);
    bits_remove(world->pool.awake, object->slot);
}

void object_pool_sweep(World *world)
{
    ObjectPool *pool = &world->pool;
    FOR_EACH_BIT (slot, pool->doomed, pool->words) {
        Object *object = pool->objects[slot];
        *(object->previous ? &object->previous->next : &pool->first[object->type]) = object->next;
        if (object->next) {
            object->next->previous = object->previous;
        }
        lift(world, object);
        object->life = LIFE_FREE;
        bits_remove(pool->taken, slot);
        bits_remove(pool->doomed, slot);
    }
}

void world_wake(World *world, const Object *object)
{
    bits_add(world->pool.awake, object->slot);
}

int world_slot_limit(const World *world)
{
    return world->pool.group_starts[GROUP_COUNT];
}

Object *world_object(const World *world, int slot)
{
    if (slot < 0 || slot >= world_slot_limit(world)) {
        return NULL;
    }
    Object *object = world->pool.objects[slot];
    return object && object->life == LIFE_ALIVE ? object : NULL;
}

Object *world_find(const World *world, ObjectId id)
{
    Object *object = world_object(world, id.slot);
    return object && object->generation == id.generation ? object : NULL;
}

static bool is_on(const Object *object, Vec tile)
{
    return vec_equal(tile_of(object->at), tile);
}

bool object_pool_is_bare(const ObjectPool *pool, Vec tile)
{
    const Object *object = object_pool_cell(pool, tile);
    while (object && !is_on(object, tile)) {
        object = object->next_in_cell;
    }
    return !object;
}

Object *world_object_on(const World *world, Vec tile, EntityType type)
{
    if (level_is_wall(world->level, tile)) {
        return NULL;
    }
    Object *object = object_pool_cell(&world->pool, tile);
    while (object && (object->type != type || object->life != LIFE_ALIVE || !is_on(object, tile))) {
        object = object->next_in_cell;
    }
    return object;
}

Object *world_first(const World *world, EntityType type)
{
    return first_alive(world->pool.first[type]);
}

Object *world_nearest(const World *world, EntityType type, Vec to,
                      bool (*is_wanted)(const Object *))
{
    Object *nearest = NULL;
    int64_t least = INT64_MAX;
    FOR_EACH_OBJECT (object, world, type) {
        Vec between = vec_sub(object->at, to);
        if (vec_dot(between, between) < least && (!is_wanted || is_wanted(object))) {
            least = vec_dot(between, between);
            nearest = object;
        }
    }
    return nearest;
}
