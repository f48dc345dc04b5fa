// A stage of the Long Night: co-op's rules, with the stage's goal and omen.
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
    coop_begin(world);
}

static void step(World *world)
{
    coop_judge(world, coop_is_all_lit(world));
}

const ModeRules NIGHT_RULES = {
    .clock_seconds = 240,
    .scenario = SCENARIO_TREASURE_HUNT,
    .has_reviving = true,
    .begin = begin,
    .step = step,
    .touch_lantern = coop_touch_lantern,
    .update_lantern = twin_update,
    .tend_fallen = coop_tend_fallen,
    .grow_team = coop_grow_team,
};
