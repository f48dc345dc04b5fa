#include "common/game/ghosts/steering.h"

#include <stdlib.h>

#include "common/avatar/body.h"
#include "common/game/ghosts/pack_state.h"

enum {
    LOOKAHEAD_TILES = 10,
    STEER_TICKS = 3 * THINK_TICKS,
    NEAR_ENOUGH = TILE / 8,
    COURSE_SLACK = 4, // Angle steps.
    TARGET_PACE = 50,
};

void steering_halt(Ghost *ghost)
{
    ghost->course = (Vec){0};
    ghost->route.count = 0;
}

void steering_set_goal(Ghost *ghost, Vec tile)
{
    ghost->goal = tile;
    ghost->route.count = 0;
}

static int speed_at(const Mind *mind, int pace)
{
    int keenness = mind->ghost->role == ROLE_TARGET ? TARGET_PACE : mind->world->pack->keenness;
    return ghost_kind_at(mind->ghost->kind)->speed * pace * keenness / (100 * 100);
}

// False when the route leads no further.
static bool steer(const Mind *mind, int pace)
{
    Ghost *ghost = mind->ghost;
    Object *object = mind->object;
    if (!route_waypoint(&ghost->route, mind->world->level, object->at, GHOST_RADIUS,
                        LOOKAHEAD_TILES, &ghost->waypoint)) {
        return false;
    }
    Vec gap = vec_sub(ghost->waypoint, object->at);
    int speed = speed_at(mind, pace);
    int angle = vec_angle(gap);
    bool is_course_good = vec_equal(object->velocity, ghost->course) &&
                          abs(vec_length(ghost->course) - speed) <= 1 &&
                          abs(angle_turn(object->aim, angle)) <= COURSE_SLACK;
    if (!is_course_good) {
        ghost->course = vec_resize(gap, speed);
        object->aim = angle;
    }
    return true;
}

static bool needs_steering(const Mind *mind)
{
    const Ghost *ghost = mind->ghost;
    Vec gap = vec_sub(ghost->waypoint, mind->object->at);
    bool has_passed = vec_dot(gap, ghost->course) <= vec_dot(ghost->course, ghost->course);
    bool is_blocked = !vec_equal(mind->object->velocity, ghost->course);
    return has_passed || is_blocked || mind_is_due(mind, STEER_TICKS);
}

SteeringResult steering_advance(const Mind *mind, int pace, int steps_max)
{
    Ghost *ghost = mind->ghost;
    Vec at = mind->object->at;
    if (vec_within(at, tile_centre(ghost->goal), NEAR_ENOUGH)) {
        steering_halt(ghost);
        return STEERING_ARRIVED;
    }
    if (ghost->route.count > 0 && (!needs_steering(mind) || steer(mind, pace))) {
        return STEERING_UNDER_WAY;
    }

    Trip trip = {.goal = ghost->goal};
    PathResult result =
        paths_find(mind->world->pack->paths, tile_of(at), &trip, steps_max, &ghost->route);
    if (result != PATH_FOUND || !steer(mind, pace)) {
        steering_halt(ghost);
    }
    return result == PATH_NONE ? STEERING_NO_WAY : STEERING_UNDER_WAY;
}

void steering_move(const Mind *mind)
{
    Object *object = mind->object;
    object->velocity =
        body_slide(mind->world->level, object->at, mind->ghost->course, GHOST_RADIUS);
    object->at = vec_add(object->at, object->velocity);
}

Vec steering_tile_along(const Level *level, Vec tile, Vec direction, int steps)
{

    Vec before = tile;
    for (; steps > 0 && !vec_equal(direction, (Vec){0}); steps--) {
        Vec best = tile;
        int64_t best_likeness = INT64_MIN;
        for (int i = 0; i < COUNT_OF(NEIGHBOUR_STEPS); i++) {
            Vec next = vec_add(tile, NEIGHBOUR_STEPS[i]);
            int64_t likeness = vec_dot(NEIGHBOUR_STEPS[i], direction);
            if (likeness > best_likeness && !vec_equal(next, before) &&
                !level_is_wall(level, next)) {
                best = next;
                best_likeness = likeness;
            }
        }
        if (vec_equal(best, tile)) {
            break;
        }
        before = tile;
        tile = best;
    }
    return tile;
}
