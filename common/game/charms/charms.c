#include "common/game/charms/charms.h"

#include "common/game/world/state.h"

void charms_equip(World *world, Object *player)
{
    const Carry *carry = &world->setup.carry;
    Player *own = &world->players[player->slot];
    if (world->setup.mode == MODE_NIGHT) {
        own->avatar.weapon = carry->weapons[player->slot];
    }
    own->avatar.stats.hearts = carry->hearts_bought[player->slot];
    own->hearts += own->hearts == HEARTS_FULL ? own->avatar.stats.hearts : 0;
}

void world_give_charm(World *world, int player, int charm)
{
    world->setup.carry.charms[player] = charm_set_with(world_charms(world, player), charm);
}

CharmSet world_charms(const World *world, int player)
{
    return world->setup.carry.charms[player];
}
