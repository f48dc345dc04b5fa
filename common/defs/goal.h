// What completes a stage of the Long Night. A new goal is an id here, its row in goal.c, and a file
// in common/game/goals that defines `NAME_GOAL_RULES`.
#pragma once

#include "common/base/text.h"
#include "common/base/vec.h"

#define STAGE_GOALS(ROW) ROW(LIGHT_ALL) ROW(CARRY) ROW(BEACON) ROW(SEARCH) ROW(ESCAPE) ROW(BOSS)

// Replays store these numbers, so a new one goes at the end.
#define GOAL_ENUM_ROW(id) GOAL_##id,
typedef enum { STAGE_GOALS(GOAL_ENUM_ROW) GOAL_COUNT } GoalId;

// With so many lit, the lost Keeper sees them and calls out.
enum { LANTERNS_TO_CALL = 12 };

typedef struct {
    const char *name;
    const char *title;
    const char *sentence;
    const char *art;
    int clock_seconds;
    // The rest is for the generator.
    Vec rooms;
    int lantern_percent; // Of the rooms.
    // The places that the goal is about, each a long way from the one before.
    int stations;
    bool is_eastward; // There is one in each column of rooms.
    const char *station_kind;
    const char *station_detail; // NULL numbers them, as `station_detail` does.
} StageGoal;

const StageGoal *goal_at(int goal);
const char *goal_name(int goal);
// A placement's detail for the station of this number, from 0.
ShortText station_detail(int number);
