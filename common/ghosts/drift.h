// How a ghost gets about. It holds a straight course for as long as it can, because every change
// of course costs bits in each player's snapshot.
#pragma once

#include "common/ghosts/mind.h"

typedef enum { DRIFT_UNDER_WAY, DRIFT_ARRIVED, DRIFT_NO_WAY } DriftResult;

// Stops, and forgets the route.
void drift_halt(Ghost *ghost);
void drift_set_goal(Ghost *ghost, Vec tile);
// Steers for the goal at `pace` per cent of chasing speed, by a way of at most `steps_max` steps.
DriftResult drift_on(const Mind *mind, int pace, int steps_max);
// Moves one tick along the course.
void drift_move(const Mind *mind);

// Where `steps` tiles of walking end, if each step is the one most like `direction`.
Vec drift_tile_along(const Level *level, Vec tile, Vec direction, int steps);
