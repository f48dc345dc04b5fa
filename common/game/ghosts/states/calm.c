// A ghost with no quarry: resting, patrolling, investigating and snuffing.
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/pack_state.h"
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/snuffing.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lantern.h"

enum {
    RISE_TICKS = TICK_RATE,
    FIRST_REST_TICKS = 2 * TICK_RATE,
    REST_SPREAD_TICKS = 2 * TICK_RATE, // So that a den's ghosts leave one by one.

    PATROL_PACE = 60,
    SNUFFER_PACE = 90,
    INVESTIGATE_PACE = 90,
    ROAM_TILES = 14,
    GUARD_TILES = 3,
    SEARCH_TILES = 4,
    ROAM_TRIES = 8,
    INVESTIGATE_TICKS_MAX = MS_TO_TICKS(8000),

    SHY_RANGE = 2 * TILE, // A snuffer leaves its work for a lamplighter this near.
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
    if (mind->world->flare_ticks == 0) {
        mind_wait(owner);
    }
}

static bool spots_quarry(const Mind *mind, int range)
{
    const Object *seen = mind_is_due(mind, THINK_TICKS) ? senses_look(mind) : NULL;
    return seen && vec_within(seen->at, mind->object->at, range);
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
        if (!level_is_wall(mind->world->level, tile)) {
            steering_set_goal(ghost, tile);
            return;
        }
    }
}

static void make_for_lantern(const Mind *mind)
{
    SteeringResult result = steering_advance(mind, SNUFFER_PACE, UNREACHED);
    if (result == STEERING_ARRIVED) {
        mind_signal(mind->ghost, MIND_AT_LANTERN);
    } else if (result == STEERING_NO_WAY) {
        snuffing_end(mind->world);
    }
}

static void patrolling_update(void *owner)
{
    const Mind *mind = owner;
    bool has_lantern = snuffing_lantern(mind->world, mind->object) != NULL;
    if (spots_quarry(mind, has_lantern ? SHY_RANGE : GHOST_SIGHT)) {
        mind_signal(mind->ghost, MIND_QUARRY);
    } else if (has_lantern) {
        make_for_lantern(mind);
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
    if (spots_quarry(mind, GHOST_SIGHT)) {
        mind_signal(mind->ghost, MIND_QUARRY);
    } else if (steering_advance(mind, INVESTIGATE_PACE, HUNT_STEPS_MAX) != STEERING_UNDER_WAY ||
               mind->ghost->machine.age >= INVESTIGATE_TICKS_MAX) {
        mind_signal(mind->ghost, MIND_DONE);
    }
}

static void snuffing_enter(void *owner)
{
    const Mind *mind = owner;
    const Object *lantern = snuffing_lantern(mind->world, mind->object);
    world_report(mind->world, EVENT_SNUFFING, mind->object, lantern, 0);
}

static void snuffing_update(void *owner)
{
    const Mind *mind = owner;
    Object *lantern = snuffing_lantern(mind->world, mind->object);
    if (!lantern || spots_quarry(mind, SHY_RANGE)) {
        mind_signal(mind->ghost, MIND_DONE);
    } else if (mind->ghost->machine.age >= GHOST_SNUFF_TICKS) {
        lantern_put_out(mind->world, lantern, mind->object);
        mind_signal(mind->ghost, MIND_DONE);
    }
}

static void snuffing_exit(void *owner)
{
    const Mind *mind = owner;
    snuffing_end(mind->world);
}

const State RESTING_STATE = {.name = "resting", .enter = resting_enter, .update = resting_update};
const State PATROLLING_STATE = {
    .name = "patrolling", .enter = choose_haunt, .update = patrolling_update};
const State INVESTIGATING_STATE = {
    .name = "investigating", .enter = investigating_enter, .update = investigating_update};
const State SNUFFING_STATE = {
    .name = "snuffing", .enter = snuffing_enter, .exit = snuffing_exit, .update = snuffing_update};
