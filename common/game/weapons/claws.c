// A haunter's claws: a long pounce, which spares the pack.
#include "common/game/weapons/melee.h"

static void rake(World *world, const Strike *strike)
{
    melee_sweep(world, strike, melee_cut, NULL);
}

const WeaponRules CLAWS_RULES = {.strike = rake};
