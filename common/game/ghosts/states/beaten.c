// A ghost that has had the worst of it: stunned, fleeing, and returning to its den.
#include "common/game/ghosts/senses.h"
#include "common/game/ghosts/steering.h"

enum {
    SLIDE_TICKS = 10,
    FLEE_PACE = 70,
    FLEE_TILES = 6,
    FLEE_PLAN_TICKS = 5 * THINK_TICKS,
    RETURN_PACE = 170,
};

// It comes round knowing only where it is.
static void stunned_update(void *owner)
{
    const Mind *mind = owner;
    if (mind->ghost->machine.age >= SLIDE_TICKS) {
        steering_halt(mind->ghost);
    }
    mind->ghost->lead = (Lead){.player = NO_PLAYER, .at = mind->object->at};
    mind_wait(owner);
}

// Away from whoever it sees, or else on as it was going.
static void choose_refuge(void *owner)
{
    const Mind *mind = owner;
    const Object *object = mind->object;
    const Object *seen = senses_nearest(mind);
    Vec away = seen ? vec_sub(object->at, seen->at) : vec_from_angle(object->aim, TILE);
    steering_set_goal(mind->ghost, steering_tile_along(mind->world->level, tile_of(object->at),
                                                       away, FLEE_TILES));
}

static void fleeing_update(void *owner)
{
    const Mind *mind = owner;
    if (mind->world->flare_ticks == 0) {
        mind_signal(mind->ghost, MIND_DONE);
    } else if (steering_advance(mind, FLEE_PACE, FLEE_TILES + 2) != STEERING_UNDER_WAY ||
               mind_is_due(mind, FLEE_PLAN_TICKS)) {
        choose_refuge(owner);
    }
}

static void returning_enter(void *owner)
{
    const Mind *mind = owner;
    steering_set_goal(mind->ghost, tile_of(mind->ghost->home));
}

static void returning_update(void *owner)
{
    const Mind *mind = owner;
    if (steering_advance(mind, RETURN_PACE, UNREACHED) != STEERING_UNDER_WAY) {
        mind_signal(mind->ghost, MIND_DONE);
    }
}

const State STUNNED_STATE = {.name = "stunned", .update = stunned_update};
const State FLEEING_STATE = {.name = "fleeing", .enter = choose_refuge, .update = fleeing_update};
const State RETURNING_STATE = {
    .name = "returning", .enter = returning_enter, .update = returning_update};
