// The sword: a quick, lunging arc. It bats arrows away, and rebounds from a shield.
#include "common/weapons/arrow.h"
#include "common/weapons/melee.h"
#include "common/world/haunting.h"

enum { REBOUND_TICKS = 30 };

static void cut_player(World *world, Object *attacker, Object *target, int angle)
{
    if (player_blocks(world, target, angle)) {
        player_stagger(world, attacker, angle + ANGLE_STEPS / 2, REBOUND_TICKS);
        world_report(world, EVENT_BLOCK, attacker, target, 0);
    } else {
        player_hurt(world, target, attacker, angle);
    }
}

static void cut_ghost(World *world, Object *attacker, Object *ghost, int angle)
{
    (void)angle;
    if (!haunting_catch(world, ghost, attacker) && ghost_scatter(world, ghost)) {
        world_report(world, EVENT_GHOST_SCATTERED, attacker, ghost, 0);
    }
}

static void swing(World *world, const Strike *strike)
{
    const Object *attacker = strike->attacker;
    FOR_EACH_OBJECT (arrow, world, KIND_ARROW) {
        int angle;
        if (arrow->team != attacker->team && melee_covers(world, attacker, arrow->at, &angle)) {
            arrow_bat(world, arrow, attacker);
        }
    }
    melee_sweep(world, strike, cut_player, cut_ghost);
}

const Weapon SWORD_WEAPON = {
    .name = "sword",
    .reach = 3 * TILE / 2,
    .arc = 44,
    .wind_up_ticks = 4,
    .wind_up_pace = 90,
    .strike_ticks = 11,
    .lunge_speed = 28,
    .recover_ticks = 14,
    .strike = swing,
};
