#include "common/bots/strategy.h"

#include "common/bots/haunt/haunt.h"
#include "common/defs/goal.h"
#include "common/defs/mode.h"

#define GOALS(...)        \
    (const Goal *const[]) \
    {                     \
        __VA_ARGS__, NULL \
    }
#define FINDS &ARMOUR_GOAL, &KEY_GOAL, &CHEST_GOAL, &FLARE_GOAL, &CATCH_GOAL, &LEVER_GOAL

static bool is_lit_lantern(const EntityState *entity)
{
    return entity->type == ENTITY_LANTERN && entity->state == LANTERN_LIT;
}

static const Strategy STRATEGIES[MODE_COUNT] = {
    [MODE_COOP] = {.duties = GOALS(&REVIVE_GOAL, &OFFER_FLAME_GOAL, &BRING_FLAME_GOAL, &TWIN_GOAL,
                                   &PING_GOAL),
                   .goals = GOALS(&HOLD_GOAL, &LIGHT_GOAL, &FETCH_FLAME_GOAL, &REFUGE_GOAL,
                                  &MIRROR_GOAL, &FOLLOW_GOAL, &REGROUP_GOAL, &WEAPON_GOAL, FINDS)},
    [MODE_VERSUS] = {.duties = GOALS(&PING_GOAL), .goals = GOALS(&CAPTURE_GOAL, FINDS)},
    [MODE_TILT] = {.goals = GOALS(&LIGHT_GOAL), .avoids = is_lit_lantern},
};

// For the stages of the Long Night in which not every lantern is wanted.
static const Strategy STATIONS = {.duties = GOALS(&REVIVE_GOAL, &PING_GOAL),
                                  .goals =
                                      GOALS(&HOLD_GOAL, &STATION_GOAL, &ESCORT_GOAL, &WAYSIDE_GOAL,
                                            &FOLLOW_GOAL, &REGROUP_GOAL, &WEAPON_GOAL, FINDS)};

static bool follows_marks(const Status *status)
{
    return status->goal == GOAL_BEACON || status->goal == GOAL_ESCAPE ||
           (status->goal == GOAL_SEARCH && status->goal_total > 0);
}

const Strategy WISP_STRATEGY = {.goals = GOALS(&SEEK_HELP_GOAL)};

const Strategy *strategy_for(const View *view)
{
    if (mode_at(view->mode)->has_haunters) {
        return avatar_is_haunter(&view->avatar) ? &HAUNTING_STRATEGY : &KINDLING_STRATEGY;
    }
    if (follows_marks(&view->status)) {
        return &STATIONS;
    }
    int mode = view->mode;
    int fallback = mode_at(mode)->has_sides ? MODE_VERSUS : MODE_COOP;
    return &STRATEGIES[STRATEGIES[mode].goals ? mode : fallback];
}
