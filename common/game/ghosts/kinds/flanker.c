// The flanker closes the way that the leading hunter leaves open.
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/rules.h"
#include "common/game/ghosts/steering.h"

enum { TILES_BEYOND = 3 };

static Vec mark_far_side(const World *world, const Object *object)
{
    Vec quarry = object->ghost.lead.at;
    Vec escape = hunt_way_out(world, object);
    return steering_tile_along(world->level, tile_of(quarry), escape, TILES_BEYOND);
}

const GhostRules FLANKER_RULES = {.mark = mark_far_side};
