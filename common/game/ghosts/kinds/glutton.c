// The glutton.
#include "common/game/ghosts/rules.h"

const GhostRules GLUTTON_RULES = {.mark = NULL};
