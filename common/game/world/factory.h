// Makes objects by the names that levels use.
#pragma once

#include "common/game/world/object.h"

// NULL for a spawn, which is a place and not an object; for an unknown name; and in a full world.
Object *factory_make(World *world, const Placement *placement);
