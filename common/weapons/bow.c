// The bow: the longer the draw, the faster and further the arrow.
#include "common/weapons/arrow.h"
#include "common/weapons/weapon.h"

static void loose(World *world, const Strike *strike)
{
    if (strike->age == 0) {
        arrow_launch(world, strike->attacker, strike->draw, strike->lag);
    }
}

const Weapon BOW_WEAPON = {
    .name = "bow",
    .wind_up_ticks = 24,
    .is_held = true,
    .draw_ticks = 45,
    .wind_up_pace = 65,
    .strike_ticks = 3,
    .lunge_speed = -8,
    .recover_ticks = 22,
    .strike = loose,
};
