#include "common/world/kinds.h"

#include "common/modes/rules.h"
#include "common/weapons/arrow.h"
#include "common/world/collision.h"

enum { ITEM_RADIUS = TILE / 3 };

static void update_ghost(World *world, Object *ghost)
{
    ghost_update(world, ghost);
    collide(world, ghost);
}

static void show_ghost(const World *world, const Object *ghost, Figure *figure)
{
    (void)world;
    ghost_show(ghost, figure);
}

static void update_lantern(World *world, Object *lantern)
{
    world->mode->rules->update_lantern(world, lantern);
}

const ObjectKind *object_kind(Kind kind)
{
    static const ObjectKind KINDS[KIND_COUNT] = {
        [KIND_PLAYER] = {POOL_PLAYERS, AVATAR_RADIUS, 0, player_update, player_show},
        [KIND_GHOST] = {POOL_GHOSTS, GHOST_RADIUS, sizeof(Ghost), update_ghost, show_ghost},
        [KIND_ARROW] = {POOL_ARROWS, ARROW_RADIUS, sizeof(Arrow), .update = arrow_fly},
        [KIND_LANTERN] = {POOL_FIXTURES, ITEM_RADIUS, sizeof(Lantern), .update = update_lantern},
        [KIND_DEN] = {.pool = POOL_FIXTURES},
        [KIND_CHEST] = {POOL_FIXTURES, .radius = ITEM_RADIUS},
        [KIND_KEY] = {POOL_FIXTURES, .radius = ITEM_RADIUS},
        [KIND_KEEPER] = {POOL_FIXTURES, .radius = FIXTURE_RADIUS_MAX},
        [KIND_FLARE] = {POOL_FIXTURES, .radius = ITEM_RADIUS},
        [KIND_WEAPON] = {POOL_FIXTURES, .radius = TILE / 2},
        [KIND_ARMOUR] = {POOL_FIXTURES, .radius = ITEM_RADIUS},
    };
    return &KINDS[kind];
}
