// The chaser follows, always by the shortest way.
#include "common/game/ghosts/rules.h"

const GhostRules CHASER_RULES = {.mark = NULL};
