// Light every lantern, and hold the last until it catches, as in co-op.
#include "common/game/goals/rules.h"
#include "common/game/modes/coop.h"

static bool step(World *world, GoalState *state)
{
    (void)state;
    world->status.goal_done = world->status.lanterns[TEAM_NONE];
    world->status.goal_total = world->status.lantern_total;
    return coop_is_all_lit(world);
}

const GoalRules LIGHT_ALL_GOAL_RULES = {.step = step};
