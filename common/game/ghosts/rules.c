#include "common/game/ghosts/rules.h"

#define DECLARATION(id) extern const GhostRules id##_RULES;
GHOST_KINDS(DECLARATION)

#define TABLE_ROW(id) &id##_RULES,
static const GhostRules *const ALL[] = {GHOST_KINDS(TABLE_ROW)};

const GhostRules *ghost_rules(int kind)
{
    return ALL[kind];
}
