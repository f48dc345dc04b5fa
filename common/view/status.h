// How the round stands: the same for everyone in the room.
#pragma once

#include "common/base/field.h"
#include "common/level/level.h"

typedef enum {
    OUTCOME_NONE,
    OUTCOME_ALL_LIT, // The level is completed, and another follows. The rest end the game.
    OUTCOME_CLOCK_EXPIRED,
    OUTCOME_ALL_DOWN,
    OUTCOME_WON, // A side owned every lantern, or the training is finished.
    OUTCOME_COUNT,
} Outcome;

typedef enum { MISSION_NONE, MISSION_TREASURE, MISSION_BATTLE, MISSION_COUNT } MissionKind;
typedef enum { MISSION_OFFERED, MISSION_UNDER_WAY, MISSION_PAID } MissionStage;

// The best of teams would take weeks without a break to score so much.
enum { SCORE_MAX = (1 << 30) - 1, LIVES_MAX = 31 };

typedef struct {
    int32_t seconds_left;
    int32_t seconds_total;        // 0 when the mode has no clock.
    int32_t scores[TEAM_COUNT];   // Modes without sides use TEAM_NONE.
    int32_t lanterns[TEAM_COUNT]; // Lit, by owner.
    int32_t lantern_total;
    int32_t lives;
    int32_t flare_seconds;
    int32_t hold_seconds; // Until the side that owns every lantern wins; 0 if none does.
    int32_t mission, mission_stage, mission_done, mission_goal;
    int32_t lesson;     // The Keeper's line that stays on screen; 0 for none.
    int32_t time_bonus; // What the clock added at the end.
    int32_t outcome;
    int32_t winner; // A Team; TEAM_NONE for a draw.
} Status;

extern const FieldTable STATUS_FIELDS;
