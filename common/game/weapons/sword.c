// The sword: a quick, lunging arc. It bats arrows away, and rebounds from a shield.
#include "common/game/charms/charms.h"
#include "common/game/weapons/arrow.h"
#include "common/game/weapons/melee.h"
#include "common/game/weapons/rules.h"
#include "common/game/world/ghost_contact.h"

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
    melee_sweep(world, strike, melee_cut, cut_ghost);
}

const WeaponRules SWORD_RULES = {.strike = swing};
