// One whole run of the Long Night, played by bots, and what came of it.
#pragma once

#include "common/run/run.h"
#include "tests/support/match.h"

enum { MIXED_WEAPONS = -1 };

typedef struct {
    int size;
    BotSkill skill;
    int depth;
    int weapon; // Everyone's, or MIXED_WEAPONS.
} NightParty;

typedef struct {
    NightStage stage;
    int outcome;
    int seconds;
    int lives_lost;
    int hearts_lost;
    bool had_stuck_bot;
    // Lost, and lost again each time that hard bots tried it with lives to spare.
    bool is_unbeaten;
} StageLog;

typedef struct {
    Run run; // As it ended.
    int stage_count;
    StageLog stages[RUN_STAGES];
} RunLog;

RunLog night_run_play(NightParty party, uint64_t seed);
