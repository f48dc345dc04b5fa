// What bots know of each kind of ghost.
#include "common/bots/fight.h"
#include "common/defs/ghost_kind.h"

static void interrupt_act(Turn *turn, const Foe *foe)
{
    if (foe->entity->state == GHOST_ACTING && !turn->avatar->has_flame) {
        fight_move(turn, foe->angle);
    }
}

static const GhostTactics TACTICS[GHOST_KIND_COUNT] = {
    [GHOST_SNUFFER] = {.range = 7 * TILE, .meet = interrupt_act},
};

const GhostTactics *ghost_tactics(int kind)
{
    return &TACTICS[kind];
}
