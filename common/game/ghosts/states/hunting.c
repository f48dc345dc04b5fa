// A ghost with a quarry: chasing, announcing its lunge, and lunging.
#include "common/game/ghosts/director.h"
#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/muster.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/player.h"

enum {
    PLAN_TICKS = 3 * THINK_TICKS,
    LEAD_LASTS_TICKS = MS_TO_TICKS(4000),
    LUNGE_RANGE = 3 * TILE,     // To where the quarry will be when the warning ends.
    HOVER_RANGE = 7 * TILE / 4, // It waits this far off until it may lunge.
    CALM_TICKS = MS_TO_TICKS(900),
    // A hunter hurries to the hunt, and slows before it comes within the lamp's reach.
    HURRY_RANGE = GHOST_SIGHT + 2 * TILE,
    HURRY_PACE = 130,
    WICK_LUNGE_PACE = 60,
    FLIGHT_TICKS = 6, // Of a lunge, before it usually lands.
};

static void chasing_enter(void *owner)
{
    hunt_plan(owner);
}

// Where its quarry will be in `ticks`, if they walk on as they are going.
static Vec foresee(const Mind *mind, int ticks)
{
    const Lead *lead = &mind->ghost->lead;
    Vec step = vec_resize(lead->heading, min_int(vec_length(lead->heading), WALK_SPEED));
    return vec_add(lead->at, vec_scale(step, ticks, 1));
}

static bool may_lunge_at(const Mind *mind, const Object *player)
{
    Vec at = mind->object->at;
    bool is_in_reach = vec_within(at, player->at, HOVER_RANGE) ||
                       vec_within(at, foresee(mind, GHOST_WARNING_TICKS), LUNGE_RANGE);
    return is_in_reach && mind->world->tick >= mind->ghost->calm_until &&
           !(player->flags & FLAG_GRACE) && hunt_is_turn_free(mind->world, player->slot) &&
           route_is_straight(mind->world->ground.to_ghosts, at, player->at, GHOST_RADIUS / 2);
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
    hunt_track(mind);
    int age = mind->world->tick - ghost->lead.tick;
    if (age > LEAD_LASTS_TICKS || !player_is_active(mind->world, ghost->lead.player)) {
        mind_signal(ghost, MIND_DONE);
        return;
    }

    if (muster_withdraws(mind->world, mind->object) &&
        !(world_object(mind->world, ghost->lead.player)->flags & FLAG_HUNTED)) {
        mind_signal(ghost, MIND_SCATTERED);
        return;
    }

    if (mind_is_due(mind, PLAN_TICKS)) {
        hunt_plan(mind);
    }
    Vec at = mind->object->at;
    if (age < THINK_TICKS && vec_within(at, ghost->lead.at, HOVER_RANGE)) {
        ghost->course = (Vec){0};
        return;
    }
    int pace = vec_within(at, ghost->lead.at, HURRY_RANGE)
                   ? director_pressure(mind->world, ghost->lead.player).pace
                   : HURRY_PACE;
    SteeringResult result = steering_advance(mind, pace, HUNT_STEPS_MAX);
    bool is_cold = result == STEERING_ARRIVED && vec_equal(ghost->goal, tile_of(ghost->lead.at));
    bool is_queuing = result == STEERING_JAMMED && age < THINK_TICKS;
    if (is_cold || (result >= STEERING_NO_WAY && !is_queuing)) {
        ghost->fixed_until = 0;
        mind_signal(ghost, MIND_DONE);
    }
}

// The aim is fixed now, so the warning shows where the lunge will go, and a change of course
// dodges it.
static void warning_enter(void *owner)
{
    const Mind *mind = owner;
    Vec now = vec_sub(mind->ghost->lead.at, mind->object->at);
    Vec then = vec_sub(foresee(mind, GHOST_WARNING_TICKS + FLIGHT_TICKS), mind->object->at);
    bool will_have_passed = vec_dot(now, then) <= 0;
    mind->object->aim = vec_angle(will_have_passed ? now : then);
    hunt_take_turn(mind);
    mind->ghost->wait_ticks = GHOST_WARNING_TICKS;
    steering_halt(mind->ghost);
}

static void lunging_enter(void *owner)
{
    const Mind *mind = owner;
    int pace = mind->ghost->glare == GLARE_WICK ? WICK_LUNGE_PACE : 100;
    mind->ghost->course = vec_from_angle(
        mind->object->aim, ghost_kind_at(mind->ghost->kind)->lunge_speed * pace / 100);
    mind->ghost->wait_ticks = GHOST_LUNGE_TICKS;
}

static void lunging_exit(void *owner)
{
    const Mind *mind = owner;
    mind->ghost->calm_until = mind->world->tick + CALM_TICKS;
    steering_halt(mind->ghost);
}

const State CHASING_STATE = {.name = "chasing", .enter = chasing_enter, .update = chasing_update};
const State WARNING_STATE = {.name = "warning", .enter = warning_enter, .update = mind_wait};
const State LUNGING_STATE = {
    .name = "lunging", .enter = lunging_enter, .exit = lunging_exit, .update = mind_wait};
