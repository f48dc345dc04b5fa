// Finding whom a close strike meets. Targets are judged where the attacker saw them; whether they
// block or dodge is judged in the present.
#pragma once

#include "common/defs/weapon.h"
#include "common/game/weapons/rules.h"
#include "common/game/world/state.h"

// `angle` is the way that the blow travels.
typedef void (*MeleeHit)(World *world, Object *attacker, Object *target, int angle);

// Whether a point is within the reach and arc of the attacker's weapon, with no wall between.
bool melee_covers(const World *world, const Object *attacker, Vec point, int *angle);
// Calls one of the two for each foe and each solid ghost that the strike newly meets.
// Without `hit_ghost` it passes through ghosts.
void melee_sweep(World *world, const Strike *strike, MeleeHit hit_player, MeleeHit hit_ghost);
// Hurts a player, or rebounds from their shield.
void melee_cut(World *world, Object *attacker, Object *target, int angle);
