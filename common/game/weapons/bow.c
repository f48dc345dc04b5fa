// The bow: the longer the draw, the faster and further the arrow.
#include "common/defs/weapon.h"
#include "common/game/charms/charms.h"
#include "common/game/weapons/arrow.h"
#include "common/game/weapons/rules.h"

enum { FAN_SPREAD = ANGLE_STEPS / 24 };

static void loose(World *world, const Strike *strike)
{
    int each_side = charm_is_working(world, strike->attacker, CHARM_FAN);
    for (int i = -each_side; strike->age == 0 && i <= each_side; i++) {
        arrow_launch(world, strike->attacker, i * FAN_SPREAD, strike->draw, strike->lag);
    }
}

const WeaponRules BOW_RULES = {.strike = loose};
