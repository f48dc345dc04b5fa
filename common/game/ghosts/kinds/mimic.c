// The mimic.
#include "common/game/ghosts/rules.h"

const GhostRules MIMIC_RULES = {.mark = NULL};
