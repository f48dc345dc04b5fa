// The shield: held up, it blocks from the front; let go, it bashes.
#include "common/weapons/melee.h"
#include "common/world/haunting.h"

enum { BASH_STAGGER_TICKS = 30, CLASH_TICKS = 12 };

static void bash_player(World *world, Object *attacker, Object *target, int angle)
{
    if (player_blocks(world, target, angle)) {
        player_stagger(world, target, angle, CLASH_TICKS);
        world_report(world, EVENT_BLOCK, attacker, target, 0);
    } else if (player_hurt(world, target, attacker, angle)) {
        player_stagger(world, target, angle, BASH_STAGGER_TICKS);
        world_report(world, EVENT_BASH, attacker, target, 0);
    }
}

static void bash_ghost(World *world, Object *attacker, Object *ghost, int angle)
{
    if (!haunting_catch(world, ghost, attacker) && ghost_shove(world, ghost, angle)) {
        world_report(world, EVENT_BASH, attacker, ghost, 0);
    }
}

static void bash(World *world, const Strike *strike)
{
    melee_sweep(world, strike, bash_player, bash_ghost);
}

const Weapon SHIELD_WEAPON = {
    .name = "shield",
    .reach = TILE,
    .arc = 32,
    .guard = 52,
    .wind_up_ticks = 6,
    .is_held = true,
    .wind_up_pace = 75,
    .strike_ticks = 7,
    .lunge_speed = 40,
    .recover_ticks = 26,
    .strike = bash,
};
