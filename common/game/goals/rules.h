// The half of a goal that only the world sees. `Status.goal_done` and `goal_total` show how it
// stands, and FLAG_MARKED where to go next.
#pragma once

#include "common/defs/goal.h"
#include "common/game/world/state.h"

// The night's `mode_state`.
typedef struct {
    ObjectId station; // Where the team is to go next.
    Vec place;        // Where the Keeper hides, or the last station reached.
    int32_t fog;      // How far east it has come.
    int32_t fog_ticks[ROOM_PLAYERS_MAX];
    int32_t seen_at[ROOM_PLAYERS_MAX]; // The last tick on which each player was in the world.
} GoalState;

typedef struct {
    // Each tick. Returns whether the stage is completed.
    bool (*step)(World *world, GoalState *state);
    // The rest are optional.
    void (*begin)(World *world, GoalState *state);
    void (*observe)(World *world, GoalState *state, const Event *event);
} GoalRules;

#define GOAL_RULES_DECLARATION(id) extern const GoalRules id##_GOAL_RULES;
STAGE_GOALS(GOAL_RULES_DECLARATION)

const GoalRules *goal_rules(int goal);

// For the goals whose stations are numbered lanterns, taken in order.
void stations_begin(World *world, GoalState *state);
// Keeps the next one marked. Returns it once it is lit and someone stands by it, and NULL before.
Object *stations_reached(World *world, const GoalState *state);
// Counts it, and moves on to the next. Returns whether it was the last.
bool stations_advance(World *world, GoalState *state);

// A player on their feet who is within `radius` of a point and in sight of it, or NULL.
const Object *goal_player_near(const World *world, Vec point, int radius);
