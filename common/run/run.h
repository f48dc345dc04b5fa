// One run of the Long Night, as a plain value that follows from its plan and the players' choices.
// It goes round: choices.h between stages, `run_set_out`, then stage.h to play the stage.
#pragma once

#include "common/base/field.h"
#include "common/base/limits.h"
#include "common/defs/charm.h"
#include "common/defs/difficulty.h"
#include "common/defs/weapon.h"
#include "common/run/plan.h"
#include "common/view/status.h"

typedef enum { RUN_CHOOSING, RUN_IN_STAGE, RUN_WON, RUN_LOST, RUN_PHASE_COUNT } RunPhase;

enum {
    OFFER_SIZE = 3,
    RUN_WAYS = 2,
    NO_WAY = -1,
    NO_RUNNER = -1,
    RUN_COUNT_MAX = 9999,
    // What the rewards of those names pay.
    EMBERS_REWARDED = 300,
    SCORE_REWARDED = 2500,
};

// As field.h describes.
#define RUNNER_ROWS(NUMBER)                                                                        \
    NUMBER(embers, "embers", 0, RUN_COUNT_MAX, 0)     /* Spare, to spend. */                       \
    NUMBER(hearts, "hearts", 0, HEARTS_BOUGHT_MAX, 0) /* Bought. */                                \
    NUMBER(picks, "picks", 0, RUN_COUNT_MAX, 0)       /* Offers taken up. */                       \
    NUMBER(rerolls, "rerolls", 0, RUN_COUNT_MAX, 0)   /* Fresh offers bought. */                   \
    NUMBER(score, "score", 0, SCORE_MAX, 0)                                                        \
    NUMBER(vote, "vote", NO_WAY, RUN_WAYS - 1, NO_WAY)                                             \
    NUMBER(is_armed, "is_armed", 0, 1, 0) /* Has chosen a first weapon. */                         \
    /* The team's size when their offer was dealt, so that calling in a bot does not change it. */ \
    NUMBER(company, "company", 0, RUN_PLAYERS_MAX, 0)                                              \
    NUMBER(is_bot, "is_bot", 0, 1, 0)         /* Whoever holds it, or last did. */                 \
    NUMBER(holder, "holder", 0, INT32_MAX, 0) /* A digest of their name; 0 if never held. */

// A place in the run. It outlasts its player, so that coming back finds it as it was left.
typedef struct {
    RUNNER_ROWS(NUMBER_MEMBER)
    int32_t player; // NO_PLAYER while it is vacant.
    int32_t weapon;
    uint64_t hints_heard;
    CharmSet charms;
} Runner;

#define RUN_ROWS(NUMBER)                                                                   \
    NUMBER(stage, "stage", 0, RUN_STAGES - 1, 0) /* Being played, or the next. */          \
    NUMBER(way, "way", 0, RUN_WAYS - 1, 0)       /* The last that was taken. */            \
    NUMBER(picks, "picks", 0, RUN_COUNT_MAX, 0)  /* Earned by every runner. */             \
    NUMBER(score, "score", 0, SCORE_MAX, 0)                                                \
    NUMBER(lives, "lives", 0, LIVES_MAX, 0)                                                \
    NUMBER(team_size, "team_size", 0, ROOM_PLAYERS_MAX, 0)        /* In the last stage. */ \
    NUMBER(seconds, "seconds", 0, RUN_STAGES *LEVEL_CLOCK_MAX, 0) /* Of play. */

typedef struct {
    RunPlan plan;
    int32_t difficulty;
    int32_t phase;
    RUN_ROWS(NUMBER_MEMBER)
    int32_t districts[RUN_DISTRICTS];
    Runner runners[RUN_PLAYERS_MAX];
} Run;

extern const FieldTable RUN_FIELDS, RUNNER_FIELDS;

Run run_new(RunPlan plan, int difficulty);
// Covers everything that decides the future.
uint64_t run_hash(const Run *run);

// Gives a player the place that was theirs by name, or else one that their like has left, and only
// then a new one. Returns it, or NO_RUNNER if all are held.
int run_join(Run *run, int player, const char *name, bool is_bot);
// Safe for a player who has no place.
void run_leave(Run *run, int player);
int run_runner_of(const Run *run, int player);
int run_team_size(const Run *run);

// There is only one way to a boss.
int run_way_count(const Run *run);
// One of the ways to the run's stage `number`.
NightStage run_way(const Run *run, int number, int way);
// The stage that is being played, or on which the run ended.
NightStage run_stage(const Run *run);

// The same numbers for the same seed and `purpose`, whatever else was drawn.
uint64_t run_seed_for(const Run *run, const char *purpose, int index);
