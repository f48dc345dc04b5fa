// What differs between the types of object, as a table.
#pragma once

#include "common/game/world/object_pool.h"

// No fixture is touched from further than this, which bounds the tiles that a mover must search.
enum { FIXTURE_RADIUS_MAX = 7 * TILE / 8 };

typedef struct {
    SlotGroup group;
    int radius;
    size_t data_size; // Of its member of the object's union.
    // Each tick for a mover, and for a fixture only while it is awake. Optional, as is `show`.
    void (*update)(World *world, Object *object);
    // Adds to the entity what the object's common members do not say.
    void (*show)(const World *world, const Object *object, EntityState *entity);
} ObjectClass;

const ObjectClass *object_class(EntityType type);
