// A ghost with no quarry: resting, patrolling, investigating, and at its kind's own act.
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/muster.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"

enum {
    RISE_TICKS = TICK_RATE,
    FIRST_REST_TICKS = 2 * TICK_RATE,
    REST_SPREAD_TICKS = 2 * TICK_RATE, // So that a den's ghosts leave one by one.

    PATROL_PACE = 60,
    INVESTIGATE_PACE = 90,
    ROAM_TILES = 14,
    GUARD_TILES = 3,
    SEARCH_TILES = 4,
    ROAM_TRIES = 8,
    INVESTIGATE_TICKS_MAX = MS_TO_TICKS(8000),
};

static void resting_enter(void *owner)
{
    const Mind *mind = owner;
    World *world = mind->world;
    int rest = world->tick == 0 ? FIRST_REST_TICKS : world->pack->rest_ticks;
    steering_halt(mind->ghost);
    mind->ghost->wait_ticks = mind->ghost->role == ROLE_HAUNT
                                  ? rest + rng_below(&world->rng, REST_SPREAD_TICKS)
                                  : RISE_TICKS;
}

static void resting_update(void *owner)
{
    const Mind *mind = owner;
    if (mind->world->flare_ticks == 0 && mind->ghost->machine.age >= mind->ghost->wait_ticks &&
        !muster_withdraws(mind->world, mind->object) && !steering_blocker(mind, mind->object->at)) {
        mind_signal(mind->ghost, MIND_DONE);
    }
}

static void choose_haunt(void *owner)
{
    const Mind *mind = owner;
    Ghost *ghost = mind->ghost;
    Rng *rng = &mind->world->rng;
    bool is_free = ghost->role == ROLE_HAUNT;
    Vec centre = tile_of(is_free ? mind->object->at : ghost->home);
    int range = is_free ? ROAM_TILES : GUARD_TILES;

    steering_set_goal(ghost, centre);
    for (int i = 0; i < ROAM_TRIES; i++) {
        Vec tile = centre;
        tile.x += rng_between(rng, -range, range);
        tile.y += rng_between(rng, -range, range);
        if (!level_is_wall(mind->world->ground.to_ghosts, tile)) {
            steering_set_goal(ghost, tile);
            return;
        }
    }
}

static void patrolling_update(void *owner)
{
    const Mind *mind = owner;
    bool has_errand = ghost_has_errand(mind->world, mind->object);
    if (hunt_track(mind) || (!has_errand && senses_spot(mind, GHOST_SIGHT))) {
        mind_signal(mind->ghost, MIND_QUARRY);
    } else if (has_errand) {
        mind_rules(mind)->run_errand(mind);
    } else if (muster_withdraws(mind->world, mind->object)) {
        mind_signal(mind->ghost, MIND_SCATTERED);
    } else if (steering_advance(mind, PATROL_PACE, 3 * ROAM_TILES) != STEERING_UNDER_WAY) {
        choose_haunt(owner);
    }
}

// It looks a little beyond where its quarry was last seen heading.
static void investigating_enter(void *owner)
{
    const Mind *mind = owner;
    const Lead *lead = &mind->ghost->lead;
    steering_set_goal(mind->ghost, steering_tile_along(mind->world->level, tile_of(lead->at),
                                                       lead->heading, SEARCH_TILES));
}

static void investigating_update(void *owner)
{
    const Mind *mind = owner;
    if (hunt_track(mind) || senses_spot(mind, GHOST_SIGHT)) {
        mind_signal(mind->ghost, MIND_QUARRY);
    } else if (steering_advance(mind, INVESTIGATE_PACE, HUNT_STEPS_MAX) != STEERING_UNDER_WAY ||
               mind->ghost->machine.age >= INVESTIGATE_TICKS_MAX) {
        mind_signal(mind->ghost, MIND_DONE);
    }
}

static void call(void (*handler)(void *owner), void *owner)
{
    if (handler) {
        handler(owner);
    }
}

static void acting_enter(void *owner)
{
    call(mind_rules(owner)->act.enter, owner);
}

static void acting_update(void *owner)
{
    call(mind_rules(owner)->act.update, owner);
}

static void acting_exit(void *owner)
{
    call(mind_rules(owner)->act.exit, owner);
}

const State RESTING_STATE = {.name = "resting", .enter = resting_enter, .update = resting_update};
const State PATROLLING_STATE = {
    .name = "patrolling", .enter = choose_haunt, .update = patrolling_update};
const State INVESTIGATING_STATE = {
    .name = "investigating", .enter = investigating_enter, .update = investigating_update};
const State ACTING_STATE = {
    .name = "acting", .enter = acting_enter, .exit = acting_exit, .update = acting_update};
