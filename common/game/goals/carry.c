// Carry the flame from the one lit lantern to every great one. Each can then pass it on.
#include "common/game/goals/rules.h"
#include "common/game/world/lantern.h"

static void begin(World *world, GoalState *state)
{
    (void)state;
    world->status.goal_total = world->status.flames_wanted;
    FOR_EACH_OBJECT (lantern, world, ENTITY_LANTERN) {
        if (!(lantern->flags & FLAG_GREAT)) {
            lantern_light(world, lantern, NULL, TEAM_NONE);
        }
    }
}

static bool step(World *world, GoalState *state)
{
    (void)state;
    world->status.goal_done = world->status.goal_total - world->status.flames_wanted;
    return world->status.flames_wanted == 0;
}

const GoalRules CARRY_GOAL_RULES = {step, .begin = begin};
