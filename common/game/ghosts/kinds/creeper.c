// The creeper is stone while any light falls on it. It follows at the edge of the dark, and leaps
// from there; its eyes give the leap away.
#include "common/game/ghosts/hunt.h"
#include "common/game/ghosts/steering.h"
#include "common/game/world/lamp.h"

enum {
    SCENT_RANGE = 11 * TILE,
    LEAP_RANGE = 13 * TILE / 2,
    LEAP_WARNING_TICKS = MS_TO_TICKS(700),
    LEAP_REST_TICKS = MS_TO_TICKS(3500),
};

typedef struct {
    int32_t rested_at;
    int32_t heard_at;
} Creeping;

static Creeping *creeping_of(const Mind *mind)
{
    return (Creeping *)&mind->ghost->own;
}

static void consider_leap(const Mind *mind, const Object *player)
{
    World *world = mind->world;
    Ghost *ghost = mind->ghost;
    if (world->tick < creeping_of(mind)->rested_at || player->flags & FLAG_GRACE ||
        !hunt_is_turn_free(world, player->slot) ||
        !vec_within(player->at, mind->object->at, LEAP_RANGE) ||
        !route_is_straight(world->level, mind->object->at, player->at, GHOST_RADIUS / 2)) {
        return;
    }
    ghost->lead = (Lead){player->slot, player->at, {0}, world->tick};
    ghost_restart(world, mind->object, GHOST_WARNING, LEAP_WARNING_TICKS);
}

// A shutter does not hide anyone from it.
static void hunt_in_dark(const Mind *mind)
{
    const Object *player = world_nearest(mind->world, ENTITY_PLAYER, mind->object->at, NULL);
    if (player && player_is_active(mind->world, player->slot) &&
        vec_within(player->at, mind->object->at, SCENT_RANGE)) {
        hunt_fix(mind->world, mind->object, player, TICK_RATE);
        consider_leap(mind, player);
    }
}

static void creep(const Mind *mind)
{
    Ghost *ghost = mind->ghost;
    int state = ghost->machine.state;
    if (state == GHOST_LUNGING) {
        creeping_of(mind)->rested_at = mind->world->tick + LEAP_REST_TICKS;
    } else if (!ghost_state_is_solid(state) || state == GHOST_STUNNED || state == GHOST_FLEEING) {
        return;
    } else if (world_is_lit(mind->world, mind->object->at)) {
        steering_halt(ghost);
        if (state != GHOST_ACTING && state != GHOST_WARNING) {
            ghost_restart(mind->world, mind->object, GHOST_ACTING, 0);
        }
    } else if (state == GHOST_ACTING) {
        mind_signal(ghost, MIND_DONE);
    } else if (state != GHOST_WARNING) {
        hunt_in_dark(mind);
    }
    state = ghost->machine.state;
    mind->object->flags |= state == GHOST_WARNING || state == GHOST_LUNGING ? FLAG_SPOTTED : 0;
}

static void turn_to_stone(void *owner)
{
    const Mind *mind = owner;
    int32_t *heard_at = &creeping_of(mind)->heard_at;
    if (mind->world->tick >= *heard_at + LEAP_REST_TICKS) {
        *heard_at = mind->world->tick;
        ghost_report_trick(mind->world, mind->object);
    }
}

const GhostRules CREEPER_RULES = {.update = creep, .act.enter = turn_to_stone};
