// A ghost with a quarry: chasing, announcing its lunge, and lunging.
#include "common/ghosts/drift.h"
#include "common/ghosts/hunt.h"
#include "common/ghosts/senses.h"
#include "common/world/player.h"

enum {
    PLAN_TICKS = 3 * THINK_TICKS,
    LEAD_LASTS_TICKS = MS_TO_TICKS(2000),
    LUNGE_RANGE = 9 * TILE / 4,
    HOVER_RANGE = 3 * TILE / 2, // It waits this far off until it may lunge.
    CALM_TICKS = MS_TO_TICKS(900),
    // It aims this far ahead of a moving quarry, so a change of course dodges it.
    AIM_AHEAD_TICKS = 12,
};

static void chasing_enter(void *owner)
{
    hunt_plan(owner);
}

static bool may_lunge_at(const Mind *mind, const Object *player)
{
    Vec at = mind->object->at;
    return mind->world->tick >= mind->ghost->calm_until && !(player->flags & FLAG_GRACE) &&
           vec_within(at, player->at, LUNGE_RANGE);
}

static void chasing_update(void *owner)
{
    const Mind *mind = owner;
    Ghost *ghost = mind->ghost;
    const Object *seen = mind_is_due(mind, THINK_TICKS) ? senses_look(mind) : NULL;
    if (seen && may_lunge_at(mind, seen)) {
        mind_signal(ghost, MIND_IN_REACH);
        return;
    }
    int age = mind->world->tick - ghost->lead.tick;
    if (age > LEAD_LASTS_TICKS || !player_is_active(mind->world, ghost->lead.player)) {
        mind_signal(ghost, MIND_DONE);
        return;
    }

    if (mind_is_due(mind, PLAN_TICKS)) {
        hunt_plan(mind);
    }
    if (age < THINK_TICKS && vec_within(mind->object->at, ghost->lead.at, HOVER_RANGE)) {
        ghost->course = (Vec){0};
    } else if (drift_on(mind, 100, HUNT_STEPS_MAX) == DRIFT_NO_WAY) {
        mind_signal(ghost, MIND_DONE);
    }
}

// The aim is fixed now, so the warning shows exactly where the lunge will go.
static void warning_enter(void *owner)
{
    const Mind *mind = owner;
    const Lead *lead = &mind->ghost->lead;
    Vec ahead = vec_add(lead->at, vec_scale(lead->heading, AIM_AHEAD_TICKS, 1));
    bool is_past =
        vec_dot(vec_sub(ahead, mind->object->at), vec_sub(lead->at, mind->object->at)) <= 0;
    mind->object->aim = vec_angle(vec_sub(is_past ? lead->at : ahead, mind->object->at));
    mind->ghost->wait_ticks = GHOST_WARNING_TICKS;
    drift_halt(mind->ghost);
}

static void lunging_enter(void *owner)
{
    const Mind *mind = owner;
    mind->ghost->course = vec_from_angle(mind->object->aim, GHOST_LUNGE_SPEED);
    mind->ghost->wait_ticks = GHOST_LUNGE_TICKS;
}

static void lunging_exit(void *owner)
{
    const Mind *mind = owner;
    mind->ghost->calm_until = mind->world->tick + CALM_TICKS;
    drift_halt(mind->ghost);
}

const State CHASING_STATE = {.name = "chasing", .enter = chasing_enter, .update = chasing_update};
const State WARNING_STATE = {.name = "warning", .enter = warning_enter, .update = mind_wait};
const State LUNGING_STATE = {
    .name = "lunging", .enter = lunging_enter, .exit = lunging_exit, .update = mind_wait};
