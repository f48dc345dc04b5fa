#include "common/game/ghosts/snuffing.h"

#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lantern.h"

enum { CHOOSE_TICKS = TICK_RATE / 2 };

static bool is_free_to_snuff(const Object *object)
{
    return ghost_kind_at(object->ghost.kind)->snuffs && object->ghost.role == ROLE_HAUNT &&
           object->ghost.machine.state == GHOST_PATROLLING;
}

// A lit lantern shines for all to see, so the pack needs no sighting of it.
static bool is_lit(const Object *lantern)
{
    return lantern->state == LANTERN_LIT;
}

static void send_snuffer(World *world)
{
    FOR_EACH_OBJECT (object, world, ENTITY_GHOST) {
        if (is_free_to_snuff(object)) {
            const Object *lantern = world_nearest(world, ENTITY_LANTERN, object->at, is_lit);
            if (lantern) {
                world->pack->snuffer = object_id(object);
                world->pack->lantern = object_id(lantern);
                steering_set_goal(&object->ghost, tile_of(lantern->at));
            }
            return;
        }
    }
}

static bool is_allowed(const World *world)
{
    return world->mode->has_snuffing && world->tick >= world->pack->snuff_after &&
           lanterns_left_to_light(world) > LANTERNS_SPARED_FROM;
}

void snuffing_review(World *world)
{
    Pack *pack = world->pack;
    const Object *snuffer = world_find(world, pack->snuffer);
    if (!snuffer) {
        if (world->tick % CHOOSE_TICKS == 0 && is_allowed(world)) {
            send_snuffer(world);
        }
        return;
    }
    // One that is drawn away before it begins costs the pack no rest.
    const Object *lantern = world_find(world, pack->lantern);
    bool is_at_it = is_free_to_snuff(snuffer) || snuffer->ghost.machine.state == GHOST_SNUFFING;
    if (!is_at_it || !is_allowed(world) || !lantern || lantern->state != LANTERN_LIT) {
        pack->snuffer = (ObjectId){0};
    }
}

Object *snuffing_lantern(const World *world, const Object *object)
{
    const Pack *pack = world->pack;
    return world_find(world, pack->snuffer) == object ? world_find(world, pack->lantern) : NULL;
}

void snuffing_end(World *world)
{
    world->pack->snuffer = (ObjectId){0};
    world->pack->snuff_after = world->tick + SNUFFING_REST_TICKS;
}
