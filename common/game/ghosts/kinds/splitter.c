// The splitter.
#include "common/game/ghosts/rules.h"

const GhostRules SPLITTER_RULES = {.mark = NULL};
