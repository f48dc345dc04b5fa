// Ghosts in a round under test.
#pragma once

#include "tests/logic/round.h"

// One that has just left its den on tile (x, y).
Object *haunt_raise(TestRound *round, GhostKindId kind, int x, int y);
GhostState haunt_state(const Object *ghost);
// Returns how many ticks it took for the ghost to be in `state`. Fails after `ticks_max`.
int haunt_until(TestRound *round, const Object *ghost, GhostState state, int ticks_max);
// Runs with the ghost held where it is, so that only what it senses can change its mind.
void haunt_pin(TestRound *round, Object *ghost, int ticks);
