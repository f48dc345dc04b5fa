#include "common/game/world/lamp.h"

#include "common/defs/effect_kind.h"
#include "common/game/world/state.h"

enum {
    EMBER_FUEL = LAMP_FUEL / 60,
    FLASH_FUEL = LAMP_FUEL / 12,
    WADING_FUEL = 400, // A tick.
    FLAME_GAIN = TILE,
    GUTTERING_PERCENT = -20, // While a haunter is close.
    // Lamps gain in full when this near each other, and nothing when twice as far.
    OVERLAP_NEAR = 4 * TILE,
    RESIZE_TICKS = 6,
};

static bool is_shining(const World *world, const Object *player)
{
    return player_is_active(world, player->slot) && !world->players[player->slot].avatar.shutter;
}

void lamp_burn(World *world, int player, int fuel)
{
    if (world->ground.embers && !world->level->info.is_lit && !player_is_haunter(world, player)) {
        int32_t *burnt = &world->players[player].burnt;
        *burnt = clamp_int(*burnt + fuel, 0, LAMP_FUEL);
    }
}

static int overlap_gain(const World *world, const Object *player)
{
    int nearest = 2 * OVERLAP_NEAR;
    FOR_EACH_OBJECT (other, world, ENTITY_PLAYER) {
        if (other != player && other->team == player->team &&
            vec_within(other->at, player->at, nearest) && is_shining(world, other)) {
            nearest = vec_length(vec_sub(other->at, player->at));
        }
    }
    return LAMP_OVERLAP_GAIN * min_int(2 * OVERLAP_NEAR - nearest, OVERLAP_NEAR) / OVERLAP_NEAR;
}

static void resize(World *world, const Object *object)
{
    Player *player = &world->players[object->slot];
    int radius = LAMP_RADIUS - (LAMP_RADIUS - LAMP_RADIUS_LEAST) * player->burnt / LAMP_FUEL;
    radius = stat_apply(radius, player->avatar.stats.lamp) + player->avatar.has_flame * FLAME_GAIN;
    radius += world->level->info.is_lit ? 0 : overlap_gain(world, object);
    radius = stat_apply(radius, object->flags & FLAG_HAUNTER_CLOSE ? GUTTERING_PERCENT : 0);
    player->lamp = min_int((radius - LAMP_RADIUS) / LAMP_STEP, LAMP_STEPS_MOST);
}

static void mark_ghosts_near(World *world, const Object *wisp)
{
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (vec_within(ghost->at, wisp->at, WISP_MARK_RADIUS) && ghost_is_solid(ghost)) {
            ghost->flags |= FLAG_SPOTTED;
        }
    }
}

void lamps_update(World *world)
{
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        ghost->flags &= ~FLAG_SPOTTED;
    }
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (is_shining(world, player)) {
            lamp_burn(world, player->slot, world->difficulty->lamp_burn);
            lamp_burn(world, player->slot,
                      level_tile(world->level, tile_of(player->at)) == TILE_WATER ? WADING_FUEL
                                                                                  : 0);
        } else if (player_is_fallen(world, player->slot) &&
                   world->players[player->slot].avatar.is_wisp) {
            mark_ghosts_near(world, player);
        }
        if (world->tick % RESIZE_TICKS == 0 && !player_is_haunter(world, player->slot)) {
            resize(world, player);
        }
    }
}

void lamps_observe(World *world, const Event *event)
{
    if (event->type == EVENT_FLASH && is_player_number(event->actor)) {
        lamp_burn(world, event->actor, FLASH_FUEL);
    } else if (event->type == EVENT_EMBER) {
        // Friends who keep close do not have to race for them.
        FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
            if (vec_within(player->at, event->at, OVERLAP_NEAR)) {
                lamp_burn(world, player->slot, -EMBER_FUEL);
            }
        }
    }
}

static bool reaches(const World *world, Vec from, int radius, Vec point)
{
    return vec_within(from, point, radius) && sight_is_clear(world->level, from, point);
}

int world_lamp_radius(const World *world, const Object *player)
{
    EntityState entity = {0};
    player_show(world, player, &entity);
    return lamp_radius(&entity);
}

bool world_is_lantern_lit(const World *world, Vec point)
{
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (lantern->state == LANTERN_LIT && reaches(world, lantern->at, LANTERN_RADIUS, point)) {
            return true;
        }
    }
    return false;
}

bool world_is_lit(const World *world, Vec point)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (!(player->flags & FLAG_AWAY) && vec_within(player->at, point, LAMP_RADIUS_MAX) &&
            reaches(world, player->at, world_lamp_radius(world, player), point)) {
            return true;
        }
    }
    FOR_EACH_OBJECT (effect, world, ENTITY_EFFECT) {
        if (effect->variant == EFFECT_TORCH && reaches(world, effect->at, TORCH_RADIUS, point)) {
            return true;
        }
    }
    return world_is_lantern_lit(world, point);
}
