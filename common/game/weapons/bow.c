// The bow: the longer the draw, the faster and further the arrow.
#include "common/defs/weapon.h"
#include "common/game/charms/charms.h"
#include "common/game/weapons/arrow.h"
#include "common/game/weapons/rules.h"

enum { FAN_SPREAD = ANGLE_STEPS / 14, FAN_EACH_SIDE = 2 };

static void loose(World *world, const Strike *strike)
{
    int each_side = FAN_EACH_SIDE * charm_is_working(world, strike->attacker, CHARM_FAN);
    bool is_full = charm_is_working(world, strike->attacker, CHARM_PIERCER);
    int draw = is_full ? PROGRESS_FULL : strike->draw;
    for (int i = -each_side; strike->age == 0 && i <= each_side; i++) {
        arrow_launch(world, strike->attacker, i * FAN_SPREAD, draw, strike->lag);
    }
}

const WeaponRules BOW_RULES = {.strike = loose};
