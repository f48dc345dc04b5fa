#include "common/game/modes/rules.h"

#define DECLARATION(id) extern const ModeRules id##_RULES;
MODES(DECLARATION)

#define TABLE_ROW(id) &id##_RULES,
static const ModeRules *const ALL[] = {MODES(TABLE_ROW)};

const ModeRules *mode_rules(int mode)
{
    return ALL[mode];
}
