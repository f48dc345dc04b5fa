// What the world does to players. A player's number is the slot of their object.
#pragma once

#include "common/world/object.h"

// Present and on their feet: someone whom ghosts hunt and weapons hit.
bool player_is_active(const World *world, int player);
// Takes armour or a heart and knocks them towards `angle`, unless grace or a dash protects them.
// Returns whether it did.
bool player_hurt(World *world, Object *victim, const Object *by, int angle);
