// Hedges and gates. Fire runs along a hedge from wherever a lamp touches it.
#include "common/game/ghosts/muster.h"
#include "common/game/ground/terrain.h"

enum {
    KINDLE_TICKS = MS_TO_TICKS(350),
    SPREAD_TICKS = MS_TO_TICKS(150),
    KINDLE_REACH = AVATAR_RADIUS + TILE / 8,
    SCORCH_RADIUS = 2 * TILE,
};

// With no room for another fire, the rest of the hedge waits for a lamp.
static void kindle(World *world, Vec tile, int ticks)
{
    Fire *spare = NULL;
    for (int i = 0; i < FIRES_MAX && level_tile(world->level, tile) == TILE_HEDGE; i++) {
        Fire *fire = &world->ground.fires[i];
        if (fire->ticks_left > 0 && vec_equal(fire->tile, tile)) {
            return;
        }
        spare = fire->ticks_left == 0 ? fire : spare;
    }
    if (spare) {
        *spare = (Fire){tile, ticks};
    }
}

static void spread_fire(World *world, Vec tile)
{
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (vec_within(ghost->at, tile_centre(tile), SCORCH_RADIUS) &&
            muster_commands(&ghost->ghost) && ghost_scatter(world, ghost)) {
            world_report(world, EVENT_GHOST_SCATTERED, NULL, ghost, 0);
        }
    }
    for (int side = 0; side < COUNT_OF(NEIGHBOUR_STEPS); side++) {
        kindle(world, vec_add(tile, NEIGHBOUR_STEPS[side]), SPREAD_TICKS);
    }
}

void terrain_clear(World *world, Vec tile)
{
    bool is_hedge = level_tile(world->level, tile) == TILE_HEDGE;
    if (!ground_change_tile(world, tile)) {
        return;
    }
    world_emit(world, (Event){is_hedge ? EVENT_HEDGE_BURNT : EVENT_GATE_OPENED, NO_SLOT, NO_SLOT,
                              tile_centre(tile), 0});
    if (is_hedge) {
        spread_fire(world, tile);
    }
}

void hedges_update(World *world)
{
    if (!world->level->can_change) {
        return;
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        bool has_flame =
            player_is_active(world, player->slot) && !world->players[player->slot].avatar.shutter;
        for (int corner = 0; has_flame && corner < 4; corner++) {
            Vec reach = {corner & 1 ? KINDLE_REACH : -KINDLE_REACH,
                         corner & 2 ? KINDLE_REACH : -KINDLE_REACH};
            kindle(world, tile_of(vec_add(player->at, reach)), KINDLE_TICKS);
        }
    }
    for (int i = 0; i < FIRES_MAX; i++) {
        Fire *fire = &world->ground.fires[i];
        if (fire->ticks_left > 0 && --fire->ticks_left == 0) {
            terrain_clear(world, fire->tile);
        }
    }
}

bool lever_pull(const Contact *contact)
{
    Object *lever = contact->other;
    if (lever->state == LEVER_PULLED) {
        return false;
    }
    lever->state = LEVER_PULLED;
    Vec at = tile_of(lever->at);
    for (int y = at.y - LEVER_REACH; y <= at.y + LEVER_REACH; y++) {
        for (int x = at.x - LEVER_REACH; x <= at.x + LEVER_REACH; x++) {
            if (level_tile(contact->world->level, (Vec){x, y}) == TILE_GATE) {
                terrain_clear(contact->world, (Vec){x, y});
            }
        }
    }
    return true;
}
