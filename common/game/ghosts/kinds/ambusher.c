// The ambusher makes for where its quarry is going: from afar, the nearest dark lantern.
#include "common/game/ghosts/rules.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lantern.h"

enum { TILES_AHEAD = 6, FAR = 8 * TILE };

static Vec mark_ahead(const World *world, const Object *object)
{
    const Lead *lead = &object->ghost.lead;
    Vec ahead = steering_tile_along(world->level, tile_of(lead->at), lead->heading, TILES_AHEAD);
    const Object *lantern =
        vec_within(object->at, lead->at, FAR)
            ? NULL
            : world_nearest(world, ENTITY_LANTERN, tile_centre(ahead), lantern_is_dark);
    return lantern ? tile_of(lantern->at) : ahead;
}

const GhostRules AMBUSHER_RULES = {.mark = mark_ahead};
