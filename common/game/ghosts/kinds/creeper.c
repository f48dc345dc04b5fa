// The creeper.
#include "common/game/ghosts/rules.h"

const GhostRules CREEPER_RULES = {.mark = NULL};
