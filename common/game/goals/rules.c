#include "common/game/goals/rules.h"

#include <string.h>

#include "common/game/world/lantern.h"

const GoalRules *goal_rules(int goal)
{
#define GOAL_RULES_ROW(id) &id##_GOAL_RULES,
    static const GoalRules *const ALL[GOAL_COUNT] = {STAGE_GOALS(GOAL_RULES_ROW)};
    return ALL[goal];
}

const Object *goal_player_near(const World *world, Vec point, int radius)
{
    FOR_EACH_OBJECT (player, world, ENTITY_PLAYER) {
        if (player_is_active(world, player->slot) && vec_within(player->at, point, radius) &&
            sight_is_clear(world->level, player->at, point)) {
            return player;
        }
    }
    return NULL;
}

static Object *find_station(const World *world, int number)
{
    ShortText detail = station_detail(number);
    for (int i = 0; i < world->level->placement_count; i++) {
        const Placement *placement = &world->level->placements[i];
        if (strcmp(placement->detail, detail.text) == 0) {
            return world_object_on(world, placement->tile, ENTITY_LANTERN);
        }
    }
    return NULL;
}

void stations_begin(World *world, GoalState *state)
{
    while (find_station(world, world->status.goal_total)) {
        world->status.goal_total++;
    }
    state->station = object_id(find_station(world, 0));
}

Object *stations_reached(World *world, const GoalState *state)
{
    Object *station = world_find(world, state->station);
    if (!station) {
        return NULL;
    }
    station->flags |= FLAG_MARKED;
    return lantern_is_lit(station) && goal_player_near(world, station->at, HOLD_RADIUS) ? station
                                                                                        : NULL;
}

bool stations_advance(World *world, GoalState *state)
{
    Object *station = world_find(world, state->station);
    station->flags &= ~FLAG_MARKED;
    state->place = station->at;
    state->station = object_id(find_station(world, ++world->status.goal_done));
    world_report(world, EVENT_GOAL_ADVANCED, NULL, station, 0);
    return world->status.goal_done == world->status.goal_total;
}
