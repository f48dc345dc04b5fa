// The captain.
#include "common/game/ghosts/rules.h"

const GhostRules CAPTAIN_RULES = {.mark = NULL};
