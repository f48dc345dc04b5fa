#include "common/game/world/ping.h"

#include <stdlib.h>

#include "common/game/world/lamp.h"
#include "common/game/world/state.h"

enum {
    THING_RANGE = 8 * TILE,
    PLACE_RANGE = 5 * TILE,
    CONE = ANGLE_STEPS / 16, // To either side of the aim.
    UNDERFOOT = TILE / 2,
};

// A ping must never find what its maker could not see.
static bool can_see(const World *world, const Object *player, const Object *other)
{
    return sight_is_clear(world->level, player->at, other->at) &&
           (world->level->info.is_lit || player_is_haunter(world, player->slot) ||
            other->type == ENTITY_LANTERN ||
            vec_within(player->at, other->at, world_lamp_radius(world, player)) ||
            world_is_lantern_lit(world, other->at));
}

static bool is_worth_a_ping(const World *world, const Object *player, const Object *other)
{
    switch (other->type) {
    case ENTITY_PLAYER:
        return player_is_foe(world, other, player) &&
               world->players[other->slot].avatar.action.state != AVATAR_PASS;
    case ENTITY_HAZARD:
        return false;
    case ENTITY_GHOST:
        return ghost_is_solid(other) && !player_is_haunter(world, player->slot);
    default:
        return other->type != ENTITY_ARROW && other->type != ENTITY_PING &&
               !vec_within(player->at, other->at, UNDERFOOT);
    }
}

// What lies nearest the line of aim, or NULL.
static const Object *aimed_at(const World *world, const Object *player)
{
    const Object *best = NULL;
    int least = CONE + 1;
    FOR_EACH_BIT (slot, world->pool.taken, world->pool.words) {
        const Object *other = world_object(world, slot);
        if (!other || !vec_within(player->at, other->at, THING_RANGE) ||
            !is_worth_a_ping(world, player, other)) {
            continue;
        }
        int off = abs(angle_turn(player->aim, vec_angle(vec_sub(other->at, player->at))));
        if (off < least && can_see(world, player, other)) {
            least = off;
            best = other;
        }
    }
    return best;
}

static Vec place_ahead(const World *world, const Object *player)
{
    const Level *level = world->level;
    bool ignores_walls = player_is_haunter(world, player->slot);
    for (int reach = PLACE_RANGE; reach > 0; reach -= TILE / 2) {
        Vec place = vec_add(player->at, vec_from_angle(player->aim, reach));
        if (ignores_walls ? !level_is_wall(level, tile_of(place))
                          : line_is_clear(level, player->at, place, BLOCKS_WALKING)) {
            return place;
        }
    }
    return player->at;
}

static PingKind kind_of(const Object *player, const Object *target)
{
    if (!target || target == player) {
        return target ? PING_HELP : PING_PLACE;
    }
    return target->type == ENTITY_GHOST || target->type == ENTITY_PLAYER ? PING_GHOST : PING_THING;
}

void ping_send(World *world, const Object *player)
{
    Player *own = &world->players[player->slot];
    // A haunter inside a wall may have no floor to point at, and nobody can help a banished one.
    bool is_mute = own->avatar.action.state == AVATAR_PASS ||
                   (avatar_is_haunter(&own->avatar) && own->hearts == 0);
    if (world->tick < own->ping_after || is_mute) {
        return;
    }
    Object *ping = world_find(world, own->ping);
    ping = ping ? ping : world_spawn(world, ENTITY_PING, player->at);
    if (!ping) {
        return;
    }
    const Object *target = own->hearts == 0 ? player : aimed_at(world, player);
    // Following a foe would give away where they hide.
    bool follows = target && (target->type == ENTITY_GHOST || target == player);
    ping->generation++;
    ping->at = target ? target->at : place_ahead(world, player);
    ping->variant = kind_of(player, target);
    ping->team = player->team;
    ping->ping = (Ping){player->slot, object_id(follows ? target : NULL), PING_TICKS};
    own->ping = object_id(ping);
    own->ping_after = world->tick + PING_GAP_TICKS;
    world_report(world, EVENT_PING, player, ping, ping->variant);
}

void ping_update(World *world, Object *ping)
{
    const Object *target = world_find(world, ping->ping.target);
    if (target && (target->type != ENTITY_GHOST || ghost_is_solid(target))) {
        ping->at = target->at;
    } else {
        ping->ping.target = (ObjectId){0};
    }
    if (--ping->ping.ticks_left == 0) {
        world_destroy(world, ping);
    }
}

void ping_show(const World *world, const Object *ping, EntityState *entity)
{
    (void)world;
    entity->link = ping->ping.owner;
    entity->progress = (ping->ping.ticks_left * PROGRESS_FULL + PING_TICKS - 1) / PING_TICKS;
}
