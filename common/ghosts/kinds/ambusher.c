// The ambusher makes for where its quarry is going: from afar, the nearest dark lantern.
#include "common/ghosts/drift.h"
#include "common/world/lantern.h"

enum { TILES_AHEAD = 6, FAR = 8 * TILE };

static Vec mark_ahead(const World *world, const Object *object)
{
    const Lead *lead = &object->ghost.lead;
    Vec ahead = drift_tile_along(world->level, tile_of(lead->at), lead->heading, TILES_AHEAD);
    const Object *lantern =
        vec_within(object->at, lead->at, FAR)
            ? NULL
            : world_nearest(world, KIND_LANTERN, tile_centre(ahead), lantern_is_dark);
    return lantern ? tile_of(lantern->at) : ahead;
}

const GhostKind AMBUSHER_GHOST = {
    .name = "ambusher", .speed = 21, .takes_detours = true, .mark = mark_ahead};
