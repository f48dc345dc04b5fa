// A stage of the Long Night: co-op's rules, with the stage's goal and omen.
#include "common/game/ghosts/climax.h"
#include "common/game/goals/rules.h"
#include "common/game/goals/twist.h"
#include "common/game/modes/coop.h"
#include "common/game/world/special_lantern.h"

static void begin(World *world)
{
    const NightStage *stage = &world->setup.night;
    Status *status = &world->status;
    status->night_stage = stage->number;
    status->district = stage->district;
    status->goal = stage->goal;
    status->omen = stage->omen;
    status->depth = stage->depth;
    twist_prepare(world);
    if (stage->goal != GOAL_LIGHT_ALL) {
        climax_leave_to_goal(world);
    }
    coop_begin(world);
    // The run gives out lives itself, and lets a team save them up.
    if (world->setup.carry.is_carried) {
        status->lives = coop_kept_lives(&world->setup);
    }
    twist_begin(world);
    if (goal_rules(stage->goal)->begin) {
        goal_rules(stage->goal)->begin(world, world->mode_state);
    }
}

static void step(World *world)
{
    twist_step(world);
    coop_judge(world, goal_rules(world->status.goal)->step(world, world->mode_state));
}

static void observe(World *world, const Event *event)
{
    const GoalRules *goal = goal_rules(world->status.goal);
    twist_observe(world, event);
    if (goal->observe) {
        goal->observe(world, world->mode_state, event);
    }
}

const ModeRules NIGHT_RULES = {
    .clock_seconds = 240,
    .scenario = SCENARIO_TREASURE_HUNT,
    .has_reviving = true,
    .state_size = sizeof(GoalState),
    .observe = observe,
    .begin = begin,
    .step = step,
    .touch_lantern = coop_touch_lantern,
    .update_lantern = twin_update,
    .tend_fallen = coop_tend_fallen,
    .grow_team = coop_grow_team,
};
