// What ghosts and players do to each other when they meet. How ghosts think is in
// common/game/ghosts.
#pragma once

#include "common/game/world/collision.h"

enum { POINTS_FIRST_CATCH = 200, POINTS_LATE_CATCH = 50 };

// The collision table's cell: a lunge hurts, a shield holds, and a fleeing ghost is caught.
bool ghost_contact_meet_player(const Contact *contact);
// Catches the ghost if it is fleeing a flare, and returns whether.
bool ghost_contact_catch(World *world, Object *ghost, const Object *player);
// Hurts the player by as many hearts as a ghost's blow takes just now, and returns whether it did.
// Armour takes the whole of a blow, however heavy. `ghost` may be NULL.
bool ghost_contact_maul(World *world, Object *player, const Object *ghost, int angle);
