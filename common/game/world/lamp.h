// The players' lamps, and where there is light.
#pragma once

#include "common/game/world/object.h"

// How far the player's light reaches just now.
int world_lamp_radius(const World *world, const Object *player);
// Whether a lit lantern reaches the point. It walks all the lanterns.
bool world_is_lantern_lit(const World *world, Vec point);
// The same, or else anyone's lamp. A level without dark makes no difference to either.
bool world_is_lit(const World *world, Vec point);
