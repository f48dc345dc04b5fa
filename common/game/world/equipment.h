// The equipment factory: a scenario decides what a player sets out with, and what success pays.
#pragma once

#include "common/game/world/object.h"

typedef enum {
    SCENARIO_TRAINING,
    SCENARIO_BATTLE,
    SCENARIO_TREASURE_HUNT,
    SCENARIO_COUNT,
} Scenario;

// Equips the player who is the `turn`th to join their side.
void equipment_issue(World *world, const Object *player, Scenario scenario, int turn);
// Gives armour to everyone on their feet, and leaves the scenario's gift at `at`.
void equipment_pay(World *world, Scenario scenario, Vec at);
