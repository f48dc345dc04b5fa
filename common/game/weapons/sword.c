// The sword: a quick, lunging arc. It bats arrows away, and rebounds from a shield.
#include "common/game/charms/charms.h"
#include "common/game/weapons/arrow.h"
#include "common/game/weapons/melee.h"
#include "common/game/weapons/rules.h"
#include "common/game/world/ghost_contact.h"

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
    charms_trigger(world, ON_CUT, attacker, ghost);
    if (!ghost_contact_catch(world, ghost, attacker) && ghost_scatter(world, ghost)) {
        world_report(world, EVENT_GHOST_SCATTERED, attacker, ghost, 0);
    }
}

static void swing(World *world, const Strike *strike)
{
    const Object *attacker = strike->attacker;
    FOR_EACH_OBJECT (arrow, world, ENTITY_ARROW) {
        int angle;
        if (arrow->team != attacker->team && melee_covers(world, attacker, arrow->at, &angle)) {
            arrow_bat(world, arrow, attacker);
        }
    }
    melee_sweep(world, strike, cut_player, cut_ghost);
}

const WeaponRules SWORD_RULES = {.strike = swing};
