// The players' lamps, and where there is light.
#pragma once

#include "common/game/world/object.h"
#include "common/view/event.h"

enum {
    LAMP_FUEL = 50 * TICK_RATE * 100, // A tick on Normal burns 100.
    LAMP_RADIUS_LEAST = 3 * TILE,     // With no fuel left.
    LAMP_OVERLAP_GAIN = 2 * TILE,
    WISP_MARK_RADIUS = 6 * TILE,
};

// Call once a tick: lamps burn and widen, and wisps mark the ghosts around them.
void lamps_update(World *world);
// Embers feed lamps, and a flash burns them.
void lamps_observe(World *world, const Event *event);

// Takes fuel, or gives it. A lamp burns only where it is needed and can be fed.
void lamp_burn(World *world, int player, int fuel);

// How far the player's light reaches just now.
int world_lamp_radius(const World *world, const Object *player);
// Whether a lit lantern reaches the point. It walks all the lanterns.
bool world_is_lantern_lit(const World *world, Vec point);
// The same, or else anyone's lamp or torch. A level without dark makes no difference to either.
bool world_is_lit(const World *world, Vec point);
