// What a world holds. For the rules only: its owner uses world.h.
#pragma once

#include "common/base/bits.h"
#include "common/base/rng.h"
#include "common/ghosts/pack.h"
#include "common/modes/mode.h"
#include "common/world/object.h"
#include "common/world/world.h"

struct World {
    WorldSetup setup;
    const Level *level;
    const Mode *mode;
    int32_t tick;
    Rng rng;
    Status status;
    int32_t flare_ticks; // While above zero, ghosts flee.
    Pack *pack;
};

// Tells every observer at once, and keeps the event for the next capture.
void world_emit(World *world, Event event);
// The usual event: it happens at `target`, or else at `actor`. One of them may be NULL.
void world_report(World *world, EventType type, const Object *actor, const Object *target,
                  int value);
