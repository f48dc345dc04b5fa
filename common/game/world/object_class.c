#include "common/game/world/object_class.h"

#include "common/game/charms/effects.h"
#include "common/game/ghosts/hazard.h"
#include "common/game/modes/rules.h"
#include "common/game/weapons/arrow.h"
#include "common/game/world/collision.h"
#include "common/game/world/ping.h"

enum { ITEM_RADIUS = TILE / 3 };

static void update_ghost(World *world, Object *ghost)
{
    ghost_update(world, ghost);
    collide(world, ghost);
}

static void update_lantern(World *world, Object *lantern)
{
    world->rules->update_lantern(world, lantern);
}

static void show_lantern(const World *world, const Object *lantern, EntityState *entity)
{
    (void)world;
    entity->link = lantern->lantern.twin;
}

const ObjectClass *object_class(EntityType type)
{
    static const ObjectClass TYPES[ENTITY_TYPE_COUNT] = {
        [ENTITY_PLAYER] = {GROUP_PLAYERS, AVATAR_RADIUS, 0, player_update, player_show},
        [ENTITY_GHOST] = {GROUP_GHOSTS, GHOST_RADIUS, sizeof(Ghost), update_ghost, ghost_show},
        [ENTITY_ARROW] = {GROUP_ARROWS, ARROW_RADIUS, sizeof(Arrow), .update = arrow_fly},
        [ENTITY_LANTERN] = {GROUP_FIXTURES, ITEM_RADIUS, sizeof(Lantern), update_lantern,
                            show_lantern},
        [ENTITY_DEN] = {.group = GROUP_FIXTURES},
        [ENTITY_CHEST] = {GROUP_FIXTURES, .radius = ITEM_RADIUS},
        [ENTITY_KEY] = {GROUP_FIXTURES, .radius = ITEM_RADIUS},
        [ENTITY_KEEPER] = {GROUP_FIXTURES, .radius = FIXTURE_RADIUS_MAX},
        [ENTITY_FLARE] = {GROUP_FIXTURES, .radius = ITEM_RADIUS},
        [ENTITY_WEAPON] = {GROUP_FIXTURES, .radius = TILE / 2},
        [ENTITY_ARMOUR] = {GROUP_FIXTURES, .radius = ITEM_RADIUS},
        [ENTITY_LEVER] = {GROUP_FIXTURES, .radius = TILE / 2},
        [ENTITY_MIRROR] = {GROUP_FIXTURES, .radius = ITEM_RADIUS},
        [ENTITY_EFFECT] = {GROUP_EFFECTS, 0, sizeof(AreaEffect), effect_update, effect_show},
        [ENTITY_PING] = {GROUP_PINGS, 0, sizeof(Ping), ping_update, ping_show},
        [ENTITY_HAZARD] = {GROUP_HAZARDS, 0, sizeof(Hazard), hazard_update, hazard_show},
    };
    return &TYPES[type];
}
