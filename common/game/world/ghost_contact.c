#include "common/game/world/ghost_contact.h"

#include "common/game/charms/charms.h"
#include "common/game/ghosts/director.h"

// A big team faces dozens of ghosts, so only a flare's first few catches make a chain.
enum { CHAIN_LENGTH = 4 };

bool ghost_contact_catch(World *world, Object *ghost, const Object *player)
{
    if (!ghost_is_fleeing(ghost) || !ghost_scatter(world, ghost)) {
        return false;
    }
    int caught = world->flare_catches++;
    int reward = caught < CHAIN_LENGTH ? POINTS_FIRST_CATCH << caught : POINTS_LATE_CATCH;
    world_report(world, EVENT_GHOST_CAUGHT, player, ghost, reward);
    return true;
}

bool ghost_contact_maul(World *world, Object *player, const Object *ghost, int angle)
{
    int32_t *hearts = &world->players[player->slot].hearts;
    if (!player_is_protected(world, player) && !(player->flags & FLAG_ARMOUR)) {
        int weight = director_pressure(world, player->slot).hearts -
                     charm_is_working(world, player, CHARM_STOUT_HEART);
        *hearts = max_int(*hearts - max_int(weight - 1, 0), 1);
    }
    return player_hurt(world, player, ghost, angle);
}

bool ghost_contact_meet_player(const Contact *contact)
{
    World *world = contact->world;
    Object *ghost = contact->mover;
    Object *player = contact->other;
    if (!player_is_active(world, player->slot) || !ghost_is_solid(ghost)) {
        return false;
    }
    if (ghost_contact_catch(world, ghost, player)) {
        return true;
    }
    int angle = vec_angle(vec_sub(player->at, ghost->at));
    bool is_advancing = vec_dot(ghost->velocity, vec_sub(player->at, ghost->at)) > 0;
    if (!player_blocks(world, player, angle)) {
        if (ghost_is_harmful(ghost) && ghost_contact_maul(world, player, ghost, angle)) {
            ghost_recoil(world, ghost);
        }
    } else if ((is_advancing || ghost_is_harmful(ghost)) &&
               ghost_shove(world, ghost, angle_wrap(angle + ANGLE_STEPS / 2))) {
        world_report(world, EVENT_BLOCK, ghost, player, 0);
    }
    return false;
}
