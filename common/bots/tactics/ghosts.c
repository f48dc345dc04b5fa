// What bots know of each kind of ghost.
#include "common/bots/fight.h"
#include "common/defs/ghost_kind.h"

static void interrupt_act(Turn *turn, const Foe *foe)
{
    if (foe->entity->state == GHOST_ACTING && !turn->avatar->has_flame) {
        fight_move(turn, foe->angle);
    }
}

static void go_for_leader(Turn *turn, const Foe *foe)
{
    if (foe->entity->state == GHOST_CHASING && !turn->avatar->has_flame) {
        fight_move(turn, foe->angle);
    }
}

// The shutter opens by itself once the flash is ready and the ghost near.
static void dazzle_first(Turn *turn, const Foe *foe)
{
    Bot *bot = turn->bot;
    if (!(foe->entity->flags & FLAG_TWIN) && foe->entity->state != GHOST_STUNNED &&
        !turn->avatar->shutter && turn->avatar->flash_wait == 0 &&
        !(bot->dropped_habits & HABIT_SHUTTER) && bot->foe.will_dash) {
        bot->open_at = bot->ticks + 2 * SHUTTER_CHARGE_TICKS;
    }
}

static const GhostTactics TACTICS[GHOST_KIND_COUNT] = {
    [GHOST_SNUFFER] = {.range = GHOST_TACTICS_RANGE_MAX, .meet = interrupt_act},
    [GHOST_CREEPER] = {.range = GHOST_TACTICS_RANGE_MAX, .meet = interrupt_act},
    [GHOST_SPLITTER] = {.meet = dazzle_first},
    [GHOST_CAPTAIN] = {.meet = go_for_leader},
};

const GhostTactics *ghost_tactics(int kind)
{
    return &TACTICS[kind];
}
