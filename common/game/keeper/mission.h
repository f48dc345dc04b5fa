// The Keeper's one optional mission a level: a treasure hunt, or a battle at a den.
#pragma once

#include "common/game/world/collision.h"
#include "common/view/event.h"

// Chooses one, if the level has a Keeper. Call while the world is being made.
void mission_offer(World *world);
// The collision table's cell: the Keeper makes its offer, and `use` accepts it.
bool mission_meet_keeper(const Contact *contact);
void mission_observe(World *world, const Event *event);
