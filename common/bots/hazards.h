// How a bot keeps out of hazards, and of a boss's charge.
#pragma once

#include "common/bots/brain.h"

// Bends the turn's move, as little as it can, away from what the bot has noticed.
void hazards_avoid(Turn *turn);
