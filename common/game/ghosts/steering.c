#include "common/game/ghosts/steering.h"

#include <stdlib.h>

#include "common/avatar/body.h"
#include "common/game/ghosts/glare.h"
#include "common/game/ghosts/pack_state.h"

enum {
    LOOKAHEAD_TILES = 10,
    STEER_TICKS = 3 * THINK_TICKS,
    NEAR_ENOUGH = TILE / 8,
    COURSE_SLACK = 4, // Angle steps.
    TARGET_PACE = 50,
    SPURRED_PACE = 130,
    // Of `jammed_ticks`. A ghost with nothing to do gives way first.
    PATROL_JAM_TICKS = MS_TO_TICKS(600),
    JAM_TICKS = MS_TO_TICKS(4000),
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
    int light = ghost_is_solid(mind->object) ? glare_pace(mind->ghost) : 100;
    pace = mind->world->tick < mind->ghost->spurred_until ? pace * SPURRED_PACE / 100 : pace;
    int percent = pace * light * mind->world->difficulty->ghost_speed / (100 * 100);
    return ghost_kind_at(mind->ghost->kind)->speed * percent * keenness / (100 * 100);
}

// False when the route leads no further.
static bool steer(const Mind *mind, int pace)
{
    Ghost *ghost = mind->ghost;
    Object *object = mind->object;
    if (!route_waypoint(&ghost->route, mind->world->ground.to_ghosts, object->at, GHOST_RADIUS,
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
    bool is_blocked = !vec_equal(mind->object->velocity, ghost->course) &&
                      (!ghost->jammed_ticks || mind_is_due(mind, THINK_TICKS));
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
    if (ghost->jammed_ticks >=
        (ghost->machine.state == GHOST_PATROLLING ? PATROL_JAM_TICKS : JAM_TICKS)) {
        ghost->jammed_ticks = 0;
        return STEERING_JAMMED;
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

_Static_assert(TARGET_SLOTS_MAX - ROOM_PLAYERS_MAX <= 64 * BROAD_WORDS, "too many ghosts");

void steering_note_place(World *world, const Object *object)
{
    broad_add(&world->pack->ghosts, object->slot - world->pool.group_starts[GROUP_GHOSTS],
              object->at);
}

const Object *steering_blocker(const Mind *mind, Vec at)
{
    const Object *object = mind->object;
    const ObjectPool *pool = &mind->world->pool;
    if (object->ghost.role == ROLE_BOSS) {
        return NULL;
    }
    BroadSet near = broad_near(&mind->world->pack->ghosts, at, BROAD_LANE_WIDTH / 2);
    FOR_EACH_BIT (number, near.words, BROAD_WORDS) {
        const Object *other = pool->objects[pool->group_starts[GROUP_GHOSTS] + number];
        if (other != object && vec_within(at, other->at, object->radius + other->radius - 1) &&
            other->life == LIFE_ALIVE && ghost_is_solid(other) && other->ghost.role != ROLE_BOSS) {
            return other;
        }
    }
    return NULL;
}

static Vec slide(const Mind *mind, Vec move)
{
    return body_slide(mind->world->ground.to_ghosts, mind->object->at, move, GHOST_RADIUS);
}

// At a right angle to the ghost in its way, on the side that is nearer its course.
static Vec sidestep(const Mind *mind, const Object *blocker)
{
    Vec course = mind->ghost->course;
    Vec gap = vec_sub(blocker->at, mind->object->at);
    Vec side = {-gap.y, gap.x};
    int speed = vec_length(course);
    Vec move = slide(mind, vec_resize(side, vec_dot(side, course) >= 0 ? speed : -speed));
    return steering_blocker(mind, vec_add(mind->object->at, move)) ? (Vec){0} : move;
}

void steering_move(const Mind *mind)
{
    Object *object = mind->object;
    Ghost *ghost = mind->ghost;
    Vec move = slide(mind, ghost->course);
    const Object *blocker = ghost_is_solid(object) && !vec_equal(move, (Vec){0})
                                ? steering_blocker(mind, vec_add(object->at, move))
                                : NULL;
    ghost->jammed_ticks =
        blocker ? min_int(ghost->jammed_ticks + 2, JAM_TICKS) : max_int(ghost->jammed_ticks - 1, 0);
    object->velocity = blocker ? sidestep(mind, blocker) : move;
    object->at = vec_add(object->at, object->velocity);
    steering_note_place(mind->world, object);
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
