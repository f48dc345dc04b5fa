// Hold each beacon in turn against the pack, as the last lantern is held in co-op.
#include "common/game/ghosts/climax.h"
#include "common/game/ghosts/director.h"
#include "common/game/goals/rules.h"

static bool step(World *world, GoalState *state)
{
    if (world->status.mood != MOOD_CLIMAX) {
        Object *beacon = stations_reached(world, state);
        if (beacon) {
            climax_begin(world, beacon);
        }
    } else if (climax_is_over(world)) {
        director_set_mood(world, MOOD_REST);
        return stations_advance(world, state);
    }
    return false;
}

const GoalRules BEACON_GOAL_RULES = {step, .begin = stations_begin};
