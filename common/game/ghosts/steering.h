// How a ghost gets about. It holds a straight course for as long as it can, because every change
// of course costs bits in each player's snapshot.
#pragma once

#include "common/game/ghosts/mind.h"

typedef enum {
    STEERING_UNDER_WAY,
    STEERING_ARRIVED,
    STEERING_NO_WAY,
    STEERING_JAMMED, // Other ghosts have barred the way for a while.
} SteeringResult;

// Stops, and forgets the route.
// Call whenever a ghost has moved, so that others find it in their way.
void steering_note_place(World *world, const Object *object);
void steering_halt(Ghost *ghost);
void steering_set_goal(Ghost *ghost, Vec tile);
// Steers for the goal at `pace` per cent of chasing speed, by a way of at most `steps_max` steps.
SteeringResult steering_advance(const Mind *mind, int pace, int steps_max);
// Moves one tick along the course, sliding round walls and other ghosts.
void steering_move(const Mind *mind);
// Another solid ghost that this one would overlap at `at`, or NULL.
const Object *steering_blocker(const Mind *mind, Vec at);

// Where `steps` tiles of walking end, if each step is the one most like `direction`.
Vec steering_tile_along(const Level *level, Vec tile, Vec direction, int steps);
