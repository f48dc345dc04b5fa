// Bring down the district's boss.
#include "common/game/goals/rules.h"

static void observe(World *world, GoalState *state, const Event *event)
{
    (void)state;
    if (event->type == EVENT_BOSS_FELL) {
        world->status.goal_done = 1;
    }
}

static bool step(World *world, GoalState *state)
{
    (void)state;
    return world->status.goal_done > 0;
}

const GoalRules BOSS_GOAL_RULES = {step, .observe = observe};
