#include "tests/logic/haunt.h"

Object *haunt_raise(TestRound *round, GhostKindId kind, int x, int y)
{
    Object *ghost = ghost_raise(round->world, tile_centre((Vec){x, y}), kind, ROLE_HAUNT);
    assert_non_null(ghost);
    ghost->ghost.wait_ticks = 0;
    ghost_update(round->world, ghost);
    assert_int_equal(haunt_state(ghost), GHOST_PATROLLING);
    return ghost;
}

GhostState haunt_state(const Object *ghost)
{
    return (GhostState)ghost->ghost.machine.state;
}

int haunt_until(TestRound *round, const Object *ghost, GhostState state, int ticks_max)
{
    int ticks = 0;
    for (; haunt_state(ghost) != state; ticks++) {
        if (ticks == ticks_max) {
            fail_msg("the ghost is %s, not %s", GHOST_MACHINE.states[haunt_state(ghost)]->name,
                     GHOST_MACHINE.states[state]->name);
        }
        round_run(round, 1);
    }
    return ticks;
}

void haunt_pin(TestRound *round, Object *ghost, int ticks)
{
    Vec at = ghost->at;
    for (int i = 0; i < ticks; i++) {
        round_run(round, 1);
        ghost->at = at;
    }
}
