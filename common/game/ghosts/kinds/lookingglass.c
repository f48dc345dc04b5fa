// The lookingglass.
#include "common/game/ghosts/rules.h"

const GhostRules LOOKINGGLASS_RULES = {.mark = NULL};
