// How a boss picks its victims and its ground.
#pragma once

#include "common/game/ghosts/mind.h"

// The nearest player who stands, or whose lamp is open too if `needs_lamp`; or NULL.
const Object *boss_nearest_player(const Mind *mind, bool needs_lamp);
// Calls `attack` for as many of those players as one attack goes for. They take turns.
void boss_aim_at_players(const Mind *mind, int turn, bool needs_lamp,
                         void (*attack)(const Mind *mind, const Object *player, int angle));

// As far as `distance` from `from`, but short of the first wall.
Vec boss_open_point(const Mind *mind, Vec from, int angle, int distance);
// Sets its goal to a place near its den that is well away from the players.
void boss_choose_ground(const Mind *mind);
// Makes for a point, and stops within `range` of it. Returns whether it is there.
bool boss_approach(const Mind *mind, Vec point, int range);
