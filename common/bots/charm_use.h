// How a bot turns its charms on the ghost that it is fighting.
#pragma once

#include "common/bots/brain.h"

// Call once the bot has noticed a ghost, after its weapon's tactics have had their say.
void charms_use(Turn *turn);
