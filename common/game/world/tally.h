// Counts what each player does, by observing events.
#pragma once

#include "common/game/world/world.h"

void tally_observe(World *world, const Event *event);
