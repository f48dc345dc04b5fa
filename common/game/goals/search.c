// Find the lost Keeper, to whom every lit lantern points, and walk him home.
#include "common/game/ghosts/director.h"
#include "common/game/goals/rules.h"
#include "common/game/ground/terrain.h"

enum {
    FOUND_RADIUS = 4 * TILE,
    ESCORT_RADIUS = 5 * TILE,
    FRIGHT_RADIUS = 2 * TILE,
    KEEPER_SPEED = 10,
    FRIGHTENED_SPEED = 4,
};

// Until he is found he is not in the world, so that no client can know where he is.
static void begin(World *world, GoalState *state)
{
    ground_measure_floor(&world->ground);
    Object *keeper = world_first(world, ENTITY_KEEPER);
    state->place = keeper ? keeper->at : ground_next_spawn(world, TEAM_NONE);
    if (keeper) {
        world_destroy(world, keeper);
    }
}

static void observe(World *world, GoalState *state, const Event *event)
{
    if (event->type == EVENT_LANTERN_LIT) {
        Object *lantern = world_object(world, event->target);
        lantern->aim = vec_angle(vec_sub(state->place, lantern->at));
    }
}

static int steps_home(const World *world, const Object *keeper)
{
    return min_int(flood_steps(&world->ground.floor, tile_of(keeper->at)), LEVEL_OBJECTS_MAX);
}

static void reveal(World *world, GoalState *state)
{
    Object *keeper = world_spawn(world, ENTITY_KEEPER, state->place);
    if (keeper) {
        keeper->flags |= FLAG_MARKED;
        state->station = object_id(keeper);
        world->status.goal_total = steps_home(world, keeper);
        world_report(world, EVENT_GOAL_ADVANCED, NULL, keeper, 0);
        director_set_mood(world, MOOD_PEAK);
    }
}

// He walks only in company, and slowly with a ghost near. No gate or hedge stops him.
static void walk_home(World *world, GoalState *state, Object *keeper)
{
    const Object *ghost = world_nearest(world, ENTITY_GHOST, keeper->at, ghost_is_solid);
    keeper->velocity = (Vec){0};
    if (!goal_player_near(world, keeper->at, ESCORT_RADIUS)) {
        return;
    }
    if (vec_within(keeper->at, state->place, KEEPER_SPEED)) {
        state->place = tile_centre(flood_descend(&world->ground.floor, tile_of(keeper->at)));
        terrain_clear(world, tile_of(state->place));
    }
    bool is_frightened = ghost && vec_within(ghost->at, keeper->at, FRIGHT_RADIUS);
    keeper->velocity = vec_resize(vec_sub(state->place, keeper->at),
                                  is_frightened ? FRIGHTENED_SPEED : KEEPER_SPEED);
    world_place(world, keeper, vec_add(keeper->at, keeper->velocity));
}

static bool step(World *world, GoalState *state)
{
    Object *keeper = world_find(world, state->station);
    if (keeper) {
        walk_home(world, state, keeper);
        world->status.goal_done = world->status.goal_total - steps_home(world, keeper);
        return steps_home(world, keeper) == 0;
    }
    if (goal_player_near(world, state->place, FOUND_RADIUS) ||
        world->status.lanterns[TEAM_NONE] >= LANTERNS_TO_CALL) {
        reveal(world, state);
    }
    return false;
}

const GoalRules SEARCH_GOAL_RULES = {step, begin, observe};
