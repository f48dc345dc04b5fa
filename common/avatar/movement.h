// How a command moves an avatar, as a strategy: walking, haunting, or rolling under tilted gravity.
#pragma once

#include "common/avatar/avatar.h"

enum { MOMENTUM_FINE = 16, MOMENTUM_MAX = 127 * MOMENTUM_FINE };

typedef struct {
    bool has_hands; // Otherwise buttons and aim are ignored.
    int flags;      // For the entity.
    // Returns how far the avatar moves this tick. `pace` is a percentage.
    Vec (*steer)(Avatar *avatar, Vec move, int pace, const Level *level);
} Movement;

const Movement *movement_at(int movement);

// Whether a ball touches a bumper, which then kicks it away. Gives the bumper's middle.
bool movement_touches_bumper(const Level *level, Vec at, Vec *bumper);
// One tick of a ball that `pull` speeds up, and that bounces off walls. Returns how far it moves.
Vec movement_roll(const Level *level, Vec at, Vec *momentum, Vec pull);
