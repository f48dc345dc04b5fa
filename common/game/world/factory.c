#include "common/game/world/factory.h"

#include "common/base/text.h"
#include "common/defs/weapon.h"
#include "common/game/world/state.h"

static void count_lantern(World *world, Object *lantern, const Placement *placement)
{
    (void)lantern;
    (void)placement;
    world->status.lantern_total++;
}

static void lock_chest(World *world, Object *chest, const Placement *placement)
{
    (void)world;
    chest->state = text_same_name(placement->detail, "locked") ? CHEST_LOCKED : CHEST_SHUT;
}

static void stock_rack(World *world, Object *rack, const Placement *placement)
{
    (void)world;
    rack->variant = weapon_find(placement->kind);
}

static void face_mirror(World *world, Object *mirror, const Placement *placement)
{
    (void)world;
    mirror->state = max_int(facing_find(placement->detail), 0);
}

// What a type needs beyond its place.
static void (*const FINISH[ENTITY_TYPE_COUNT])(World *, Object *, const Placement *) = {
    [ENTITY_LANTERN] = count_lantern,
    [ENTITY_CHEST] = lock_chest,
    [ENTITY_WEAPON] = stock_rack,
    [ENTITY_MIRROR] = face_mirror,
};

Object *factory_make(World *world, const Placement *placement)
{
    int type = entity_type_of_class(placement->kind);
    Object *object = type >= 0 ? world_spawn(world, type, tile_centre(placement->tile)) : NULL;
    if (object && FINISH[type]) {
        FINISH[type](world, object, placement);
    }
    return object;
}
