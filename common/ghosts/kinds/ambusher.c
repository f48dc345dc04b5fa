// The ambusher makes for where its quarry is going.
#include "common/ghosts/drift.h"

enum { TILES_AHEAD = 6 };

static Vec mark_ahead(const World *world, const Object *object)
{
    const Lead *lead = &object->ghost.lead;
    return drift_tile_along(world->level, tile_of(lead->at), lead->heading, TILES_AHEAD);
}

const GhostKind AMBUSHER_GHOST = {
    .name = "ambusher", .speed = 21, .takes_detours = true, .mark = mark_ahead};
