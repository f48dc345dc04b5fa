#include "common/game/weapons/rules.h"

#define DECLARATION(id) extern const WeaponRules id##_RULES;
WEAPONS(DECLARATION)

#define TABLE_ROW(id) &id##_RULES,
static const WeaponRules *const ALL[] = {WEAPONS(TABLE_ROW)};

const WeaponRules *weapon_rules(int weapon)
{
    return ALL[weapon];
}
