// A thing in the world, and how things are made, found and destroyed. For the rules only: the
// outside sees entities.
#pragma once

#include "common/game/ghosts/ghost.h"
#include "common/level/level.h"

// Keep ids across ticks, never pointers.
typedef struct {
    int32_t slot;
    int32_t generation; // Spawning raises it first, so a zeroed id names nothing.
} ObjectId;

typedef enum { LIFE_FREE, LIFE_ALIVE, LIFE_DOOMED } Life;

// Which players are touching an object, a bit each, so that an arrival is told from a stay.
typedef struct {
    uint64_t now, before;
    int32_t tick;
} Visitors;

typedef struct {
    ObjectId owner;
    int32_t ticks_left;
} Arrow;

typedef struct {
    int32_t turned; // Ticks spent turning towards the side in `variant`.
    Vec momentum;   // Once it has come loose.
    int32_t tumble_ticks;
    // The rest is for a twin.
    int32_t twin;       // A slot.
    int32_t walk_ticks; // From one to the other; 0 until it is first needed.
    int32_t misses;
    int32_t kindler;            // The player who last touched it.
    int32_t window, ticks_left; // To light the other in.
} Lantern;

typedef struct {
    int32_t owner;
    ObjectId target; // What it follows, if anything.
    int32_t ticks_left;
} Ping;

typedef struct {
    ObjectId owner;
    int32_t age, warning_ticks;
    int32_t length, lantern; // Of a ray, and the slot of the lantern that stops it, or 0.
} Hazard;

// What a charm has left in the world.
typedef struct {
    int32_t owner; // A player.
    int32_t charm;
    ObjectId anchor; // Where its line starts, or the ghost that it burns.
    int32_t ticks_left;
    int32_t is_kept_up; // By its charm, tick after tick.
} AreaEffect;

struct Object {
    Object *next;       // Of the same kind. A walk reads only the start of each object.
    int32_t lag_column; // Of a player or a ghost, in the lag history.
    int32_t slot;
    int32_t generation;
    EntityType type;
    Life life;
    // These go into its entity, and mean what they do there.
    Vec at;
    Vec velocity; // How far it really moved in the last tick.
    int32_t aim;
    int32_t variant;
    int32_t state;
    int32_t team;
    int32_t progress;
    int32_t flags;

    int32_t radius; // Two objects touch when their circles do.
    union {
        Ghost ghost;
        Arrow arrow;
        Lantern lantern;
        Ping ping;
        AreaEffect effect;
        Hazard hazard;
    };

    Visitors visitors;
    Object *previous;
    Object *next_in_cell;
};

// A zeroed object, or NULL when there is no slot left for its type. Not for players, who join.
Object *world_spawn(World *world, EntityType type, Vec at);
// Only marks it, because a caller further up may still hold the pointer. It is freed after the
// update, and nothing finds it meanwhile.
void world_destroy(World *world, Object *object);
// Puts it somewhere at once, as if it had always been there.
void world_place(World *world, Object *object, Vec at);
// Has a fixture, an object that stands still, updated once more. Otherwise it costs nothing.
void world_wake(World *world, const Object *object);

// Both give NULL unless the object is alive. Any number is safe.
Object *world_find(const World *world, ObjectId id);
Object *world_object(const World *world, int slot);
// A fixture, by its tile; or NULL.
Object *world_object_on(const World *world, Vec tile, EntityType type);

Object *world_first(const World *world, EntityType type);
// The nearest of a kind that `is_wanted`, which may be NULL to want any; or NULL.
Object *world_nearest(const World *world, EntityType type, Vec to,
                      bool (*is_wanted)(const Object *));

static inline Object *first_alive(Object *object)
{
    while (object && object->life != LIFE_ALIVE) {
        object = object->next;
    }
    return object;
}

// Spawning and destroying are safe inside the loop.
#define FOR_EACH_OBJECT(object, world, type)                     \
    for (Object * (object) = world_first(world, type); (object); \
         (object) = first_alive((object)->next))

static inline ObjectId object_id(const Object *object)
{
    return object ? (ObjectId){object->slot, object->generation} : (ObjectId){0};
}
