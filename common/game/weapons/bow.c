// The bow: the longer the draw, the faster and further the arrow.
#include "common/defs/weapon.h"
#include "common/game/weapons/arrow.h"
#include "common/game/weapons/rules.h"

static void loose(World *world, const Strike *strike)
{
    if (strike->age == 0) {
        arrow_launch(world, strike->attacker, strike->draw, strike->lag);
    }
}

const WeaponRules BOW_RULES = {.strike = loose};
