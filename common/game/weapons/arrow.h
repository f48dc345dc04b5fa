// Arrows in flight. An arrow's `progress` is how far the bow was drawn, and its team the archer's.
#pragma once

#include "common/defs/weapon.h"
#include "common/game/world/collision.h"

// `turn` is from the archer's aim. The arrow at once flies the `lag` ticks by which its archer is
// behind, and is never rewound.
void arrow_launch(World *world, const Object *archer, int turn, int draw, int lag);
void arrow_fly(World *world, Object *arrow);
// Sends it off along the player's aim, as their own.
void arrow_bat(World *world, Object *arrow, const Object *player);

// Its cells of the collision table.
bool arrow_meet_map(const Contact *contact);
bool arrow_meet_player(const Contact *contact);
bool arrow_meet_ghost(const Contact *contact);
bool arrow_meet_lantern(const Contact *contact);
