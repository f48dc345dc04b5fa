// The shield: held up, it blocks from the front; let go, it bashes.
#include "common/game/weapons/melee.h"
#include "common/game/weapons/rules.h"
#include "common/game/world/ghost_contact.h"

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
    if (!ghost_contact_catch(world, ghost, attacker) && ghost_shove(world, ghost, angle)) {
        world_report(world, EVENT_BASH, attacker, ghost, 0);
    }
}

static void bash(World *world, const Strike *strike)
{
    melee_sweep(world, strike, bash_player, bash_ghost);
}

const WeaponRules SHIELD_RULES = {.strike = bash};
