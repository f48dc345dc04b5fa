// A blow splits the splitter into two quick halves, which any blow ends and which soon fade.
// Dazzled by a flash, it holds together.
#include "common/game/ghosts/mind.h"

enum {
    PARTING_SPEED = 16,
    PARTING_TICKS = MS_TO_TICKS(500),
    HALF_LIFE_TICKS = MS_TO_TICKS(12000),
};

static bool is_half(const Object *object)
{
    return object->flags & FLAG_TWIN;
}

static void split(const Mind *mind)
{
    World *world = mind->world;
    for (int side = -1; side <= 1; side += 2) {
        Object *half = ghost_raise(world, mind->object->at, GHOST_SPLITTER, ROLE_SPAWN);
        if (half) {
            half->flags |= FLAG_TWIN;
            half->ghost.wait_ticks = PARTING_TICKS;
            half->ghost.course =
                vec_from_angle(mind->object->aim + side * ANGLE_STEPS / 4, PARTING_SPEED);
            half->ghost.spurred_until = world->tick + HALF_LIFE_TICKS;
        }
    }
    ghost_report_trick(world, mind->object);
}

static bool take_blow(const Mind *mind, Blow blow)
{
    (void)blow;
    int state = mind->ghost->machine.state;
    if (state == GHOST_FLEEING) {
        return true;
    }
    if (is_half(mind->object) || state == GHOST_STUNNED) {
        world_report(mind->world, EVENT_GHOST_SCATTERED, NULL, mind->object, 0);
    } else {
        split(mind);
    }
    ghost_disperse(mind->world, mind->object);
    return false;
}

static void fade(const Mind *mind)
{
    if (is_half(mind->object) && mind->world->tick >= mind->ghost->spurred_until) {
        ghost_disperse(mind->world, mind->object);
    }
}

const GhostRules SPLITTER_RULES = {.update = fade, .on_hit = take_blow};
