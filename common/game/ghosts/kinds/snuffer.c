// The snuffer goes for lanterns, and is a slow hunter between them.
#include "common/game/ghosts/rules.h"

const GhostRules SNUFFER_RULES = {.mark = NULL};
