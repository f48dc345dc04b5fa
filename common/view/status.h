// How the round stands: the same for everyone in the room.
#pragma once

#include "common/base/field.h"
#include "common/defs/difficulty.h"
#include "common/defs/entity_type.h"
#include "common/defs/ghost_kind.h"
#include "common/defs/night.h"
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

// Where the director is in its pacing of a level. Replays store these numbers.
typedef enum { MOOD_CALM, MOOD_BUILD, MOOD_PEAK, MOOD_REST, MOOD_CLIMAX, MOOD_COUNT } DirectorMood;

enum { SIDE_COUNT_MAX = 4095, TILT_MAX = 8, FOG_STEP = TILE / 4 };
enum { FALLS_UNKNOWN = -1, FALLS_MAX = 9999 };

// As field.h describes. BY_TEAM(member, stored name, max) is a number for each Team.
#define STATUS_ROWS(NUMBER, VECTOR, BY_TEAM)                                                     \
    NUMBER(seconds_left, "seconds_left", 0, LEVEL_CLOCK_MAX, 0)                                  \
    BY_TEAM(scores, "scores", SCORE_MAX)             /* Modes without sides use TEAM_NONE. */    \
    BY_TEAM(lanterns, "lanterns", LEVEL_OBJECTS_MAX) /* Lit, by owner. */                        \
    NUMBER(lives, "lives", 0, LIVES_MAX, 0)                                                      \
    NUMBER(flare_seconds, "flare_seconds", 0, 15, 0)                                             \
    /* Until the side that owns every lantern wins, or the last lantern catches. */              \
    NUMBER(hold_seconds, "hold_seconds", 0, 15, 0)                                               \
    NUMBER(mission, "mission", 0, MISSION_COUNT - 1, 0)                                          \
    NUMBER(mission_stage, "mission_stage", 0, MISSION_PAID, 0)                                   \
    NUMBER(mission_done, "mission_done", 0, 15, 0)                                               \
    NUMBER(mission_goal, "mission_goal", 0, 15, 0)                                               \
    NUMBER(lesson, "lesson", 0, LINE_COUNT - 1, 0) /* The Keeper's line that stays on screen. */ \
    NUMBER(time_bonus, "time_bonus", 0, SCORE_MAX, 0) /* What the clock added at the end. */     \
    NUMBER(outcome, "outcome", 0, OUTCOME_COUNT - 1, 0)                                          \
    NUMBER(winner, "winner", 0, TEAM_COUNT - 1, 0) /* TEAM_NONE for a draw. */                   \
    NUMBER(lantern_total, "lantern_total", 0, LEVEL_OBJECTS_MAX, 0)                              \
    NUMBER(seconds_total, "seconds_total", 0, LEVEL_CLOCK_MAX, 0)   /* 0 without a clock. */     \
    NUMBER(flames_wanted, "flames_wanted", 0, LEVEL_OBJECTS_MAX, 0) /* Dark great lanterns. */   \
    NUMBER(difficulty, "difficulty", 0, DIFFICULTY_COUNT - 1, DIFFICULTY_NORMAL)                 \
    NUMBER(par_seconds, "par_seconds", 0, LEVEL_CLOCK_MAX, 0)                                    \
    NUMBER(seconds_played, "seconds_played", 0, LEVEL_CLOCK_MAX, 0) /* Set at the end. */        \
    NUMBER(falls, "falls", FALLS_UNKNOWN, FALLS_MAX, FALLS_UNKNOWN)                              \
    NUMBER(mood, "mood", 0, MOOD_COUNT - 1, 0) /* The director's. */                             \
    BY_TEAM(captures, "captures", SIDE_COUNT_MAX)                                                \
    BY_TEAM(downs, "downs", SIDE_COUNT_MAX)                                                      \
    NUMBER(rallying, "rallying", 0, TEAM_COUNT - 1, 0) /* The side that is being helped back. */ \
    VECTOR(tilt, "tilt", -TILT_MAX, TILT_MAX)                                                    \
    /* The Long Night's stage, as in NightStage; all 0 in other modes. */                        \
    NUMBER(night_stage, "night_stage", 0, RUN_STAGES - 1, 0)                                     \
    NUMBER(district, "district", 0, NIGHT_ID_MAX, 0)                                             \
    NUMBER(goal, "goal", 0, NIGHT_ID_MAX, 0)                                                     \
    NUMBER(omen, "omen", 0, NIGHT_ID_MAX, 0)                                                     \
    NUMBER(depth, "depth", 0, DEPTH_MAX, 0)                                                      \
    NUMBER(boss_health, "boss_health", 0, 100, 0)       /* Per cent. */                          \
    NUMBER(boss_phase, "boss_phase", 0, BOSS_PHASES, 0) /* From 1, once it is awake. */          \
    NUMBER(felled_by, "felled_by", 0, CAUSE_MAX, 0)     /* The cause of the latest fall. */      \
    NUMBER(goal_done, "goal_done", 0, LEVEL_OBJECTS_MAX, 0)                                      \
    NUMBER(goal_total, "goal_total", 0, LEVEL_OBJECTS_MAX, 0)                                    \
    NUMBER(fog, "fog", 0, POSITION_MAX / FOG_STEP, 0) /* Its eastern edge. */                    \
    NUMBER(gust, "gust", 0, FACING_COUNT, 0)          /* 1 + the Facing that it blows to. */

#define BY_TEAM_MEMBER(member, ...) int32_t member[TEAM_COUNT];
typedef struct {
    STATUS_ROWS(NUMBER_MEMBER, VECTOR_MEMBER, BY_TEAM_MEMBER)
} Status;

extern const FieldTable STATUS_FIELDS;

// Stored with players' progress, so the numbers never change.
enum {
    MEDAL_CLEARED = 1 << 0,
    MEDAL_SWIFT = 1 << 1,
    MEDAL_UNBROKEN = 1 << 2,
    MEDALS_ALL = (1 << 3) - 1
};
// Those that the round has earned: for lighting every lantern, within par, and without a fall.
int status_medals(const Status *status);
