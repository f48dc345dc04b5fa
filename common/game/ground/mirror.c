// A mirror throws the light of a lamp or lantern beside it as a beam, which the next mirror turns.
#include "common/game/ghosts/muster.h"
#include "common/game/ground/terrain.h"
#include "common/game/world/lantern.h"
#include "common/game/world/special_lantern.h"

enum { SHINE_TICKS = 6, FEED_RADIUS = 7 * TILE / 2, BEAM_RADIUS = 2 * TILE / 3 };

bool mirror_turn(const Contact *contact)
{
    if (contact->is_arrival) {
        contact->other->state = (contact->other->state + 1) % FACING_COUNT;
        world_report(contact->world, EVENT_MIRROR_TURNED, contact->mover, contact->other, 0);
    }
    return false;
}

static bool feeds(const World *world, const Object *light, const Object *mirror)
{
    return vec_within(light->at, mirror->at, FEED_RADIUS) &&
           sight_is_clear(world->level, light->at, mirror->at);
}

static bool is_fed(const World *world, const Object *mirror)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (feeds(world, player, mirror) && player_is_active(world, player->slot) &&
            !world->players[player->slot].avatar.shutter) {
            return true;
        }
    }
    const Object *lantern = world_nearest(world, ENTITY_LANTERN, mirror->at, lantern_is_lit);
    return lantern && feeds(world, lantern, mirror);
}

static void strike(World *world, Vec tile)
{
    Object *lantern = world_object_on(world, tile, ENTITY_LANTERN);
    if (lantern && !mode_is_contest(world->mode)) {
        lantern_touch(world, lantern, NULL, false);
    }
    FOR_EACH_OBJECT (ghost, world, ENTITY_GHOST) {
        if (vec_within(ghost->at, tile_centre(tile), BEAM_RADIUS) &&
            muster_commands(&ghost->ghost) && ghost_scatter(world, ghost)) {
            world_report(world, EVENT_GHOST_SCATTERED, NULL, ghost, 0);
        }
    }
}

// Returns the mirror at which the beam ends, if any.
static Object *shine(World *world, Object *mirror)
{
    Vec tile = tile_of(mirror->at);
    Object *next = NULL;
    while (!next && mirror->progress < PROGRESS_FULL) {
        tile = vec_add(tile, facing_step(mirror->state));
        if (level_blocks(world->level, tile, BLOCKS_SIGHT)) {
            break;
        }
        mirror->progress++;
        strike(world, tile);
        next = world_object_on(world, tile, ENTITY_MIRROR);
    }
    return next;
}

void mirrors_update(World *world)
{
    if (world->tick % SHINE_TICKS != 0) {
        return;
    }
    FOR_EACH_OBJECT (mirror, world, ENTITY_MIRROR) {
        mirror->progress = 0;
    }
    FOR_EACH_OBJECT (source, world, ENTITY_MIRROR) {
        Object *mirror = is_fed(world, source) ? source : NULL;
        while (mirror && mirror->progress == 0) {
            mirror = shine(world, mirror);
        }
    }
}
