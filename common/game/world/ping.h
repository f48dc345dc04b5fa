// Pings: a player points out a place, a ghost or a thing to their team. Each has one at a time.
#pragma once

#include "common/game/world/object.h"

enum { PING_TICKS = 4 * TICK_RATE, PING_GAP_TICKS = TICK_RATE };

// Pings what the player aims at, unless they have only just pinged. The fallen call for help.
void ping_send(World *world, const Object *player);

void ping_update(World *world, Object *ping);
void ping_show(const World *world, const Object *ping, EntityState *entity);
