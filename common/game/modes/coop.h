// The parts of co-op's rules, for the modes that are played on them.
#pragma once

#include "common/game/modes/rules.h"

// Sets the clock and the lives, and readies the lanterns, the embers and the pack.
void coop_begin(World *world);
// Those carried in. Players bring their share of the lives, and take it away.
int coop_kept_lives(const WorldSetup *setup);
// Runs the last lantern's climax, so ask once a tick.
bool coop_is_all_lit(World *world);
// Ends the round if it is completed, or if the team is down for good.
void coop_judge(World *world, bool is_completed);
void coop_touch_lantern(const Contact *contact);
void coop_tend_fallen(World *world, Object *player, int ticks_down);
void coop_grow_team(World *world, int size_before);
