// The thornking.
#include "common/game/ghosts/rules.h"

const GhostRules THORNKING_RULES = {.mark = NULL};
