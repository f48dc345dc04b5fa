// The rimewraith.
#include "common/game/ghosts/rules.h"

const GhostRules RIMEWRAITH_RULES = {.mark = NULL};
