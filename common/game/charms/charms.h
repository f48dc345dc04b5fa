// Where the world meets the charms that its players hold.
#pragma once

#include "common/game/world/object.h"

// Gives a player who has just joined what they carry.
void charms_equip(World *world, Object *player);
