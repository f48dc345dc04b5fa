// What completes a stage of the Long Night. A new goal is an id here, its row in goal.c, and a file
// in common/game/goals that defines `NAME_GOAL`.
#pragma once

#define GOALS(ROW) ROW(LIGHT_ALL) ROW(CARRY) ROW(BEACON) ROW(SEARCH) ROW(ESCAPE) ROW(BOSS)

// Replays store these numbers, so a new one goes at the end.
#define GOAL_ENUM_ROW(id) GOAL_##id,
typedef enum { GOALS(GOAL_ENUM_ROW) GOAL_COUNT } GoalId;

typedef struct {
    const char *name;
    const char *title;
    const char *sentence;
    int clock_seconds;
    int rooms_across, rooms_down; // Of its stages.
} Goal;

const Goal *goal_at(int goal);
const char *goal_name(int goal);
