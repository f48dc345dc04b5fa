// The flanker closes the way that the leading hunter leaves open.
#include "common/ghosts/drift.h"
#include "common/ghosts/hunt.h"

enum { TILES_BEYOND = 3 };

static Vec mark_far_side(const World *world, const Object *object)
{
    Vec quarry = object->ghost.lead.at;
    Vec escape = hunt_way_out(world, object);
    return drift_tile_along(world->level, tile_of(quarry), escape, TILES_BEYOND);
}

const GhostKind FLANKER_GHOST = {
    .name = "flanker", .speed = 22, .takes_detours = true, .mark = mark_far_side};
