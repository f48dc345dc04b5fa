// Makes objects by the names that levels use.
#pragma once

#include "common/world/object.h"

// True for every class that a level may place, `spawn` included. `kind` is in lower case.
bool factory_knows(const char *kind);
// NULL for a spawn, which is a place and not an object; for an unknown name; and in a full world.
Object *factory_make(World *world, const Placement *placement);
