// Points. Without sides, whatever a player earns the team earns too; with sides, a team scores only
// as its mode says.
#pragma once

#include "common/game/world/object.h"
#include "common/view/event.h"

enum {
    POINTS_LANTERN = 100,
    POINTS_FOE = 50,
    POINTS_MISSION = 500,
    POINTS_BOSS = 2000,
    POINTS_PER_SECOND_LEFT = 15,
};

// `slot` need not be a player's: then only the team gains.
void score_award(World *world, int slot, int points);
void score_add_to_team(World *world, Team team, int points);
void score_observe(World *world, const Event *event);
