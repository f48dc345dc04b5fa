// Which of the charms on offer a bot takes.
#pragma once

#include "common/defs/charm.h"

// Returns an index into `offer`, which holds at least one CharmId.
int bot_choose_charm(const int32_t *offer, int count, CharmSet held, int weapon, int team_size);
