// The captain spurs on the ghosts around it, and hangs back while it has any. Its fall scatters
// them.
#include "common/game/ghosts/mind.h"

enum {
    COMMAND_RANGE = 7 * TILE,
    ROUT_RANGE = 12 * TILE,
    REAR_RANGE = 7 * TILE / 2,
    ORDER_TICKS = MS_TO_TICKS(8000),
};

static bool obeys(const Object *other, const Object *captain, int range)
{
    return other->ghost.kind != GHOST_CAPTAIN && other->ghost.role != ROLE_BOSS &&
           ghost_is_solid(other) && vec_within(other->at, captain->at, range);
}

static void command(const Mind *mind)
{
    World *world = mind->world;
    Ghost *ghost = mind->ghost;
    if (ghost->machine.state != GHOST_CHASING) {
        return;
    }
    int followers = 0;
    FOR_EACH_OBJECT (other, world, ENTITY_GHOST) {
        if (obeys(other, mind->object, COMMAND_RANGE)) {
            other->ghost.spurred_until =
                max_int(other->ghost.spurred_until, world->tick + TICK_RATE / 2);
            followers++;
        }
    }
    if (followers == 0) {
        return;
    }
    ghost->calm_until = world->tick + TICK_RATE;
    if (vec_within(mind->object->at, ghost->lead.at, REAR_RANGE)) {
        ghost->course = (Vec){0};
    }
    int32_t *order_at = &ghost->own.numbers[0];
    if (world->tick >= *order_at) {
        *order_at = world->tick + ORDER_TICKS;
        ghost_report_trick(world, mind->object);
    }
}

static void rout(const Mind *mind)
{
    FOR_EACH_OBJECT (other, mind->world, ENTITY_GHOST) {
        if (obeys(other, mind->object, ROUT_RANGE)) {
            ghost_disperse(mind->world, other);
            world_report(mind->world, EVENT_GHOST_SCATTERED, NULL, other, 0);
        }
    }
}

const GhostRules CAPTAIN_RULES = {.update = command, .on_fall = rout};
