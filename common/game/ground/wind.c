// Wind: gusts from any side, which drain an open lamp that no wall shelters.
#include "common/game/ground/terrain.h"
#include "common/game/world/lamp.h"

enum {
    GUST_TICKS = 4 * TICK_RATE,
    GUST_WARNING_TICKS = TICK_RATE, // Of those: it is seen and heard before it bites.
    GUST_BURN = 900,
};

void wind_blow(World *world, int gusts)
{
    if (gusts <= 0) {
        return;
    }
    int period = 60 * TICK_RATE / gusts;
    int age = world->tick % period - (period - GUST_TICKS);
    if (age < 0) {
        world->status.gust = 0;
    } else if (world->status.gust == 0) {
        world->status.gust = 1 + rng_below(&world->rng, FACING_COUNT);
        world_report(world, EVENT_GUST, NULL, NULL, 0);
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (age >= GUST_WARNING_TICKS && !world->players[player->slot].avatar.shutter &&
            !sight_is_sheltered(world->level, player->at, world->status.gust - 1)) {
            lamp_burn(world, player->slot, GUST_BURN);
        }
    }
}
