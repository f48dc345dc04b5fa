// The shape of the Long Night: what a run is made of, and what one of its stages is.
#pragma once

#include <stdbool.h>
#include <stdint.h>

enum {
    RUN_DISTRICTS = 3,
    DISTRICT_STAGES = 4, // Three, then the boss.
    RUN_STAGES = RUN_DISTRICTS * DISTRICT_STAGES,
    RUN_PLAYERS_MAX = 8,
    DEPTH_MAX = 10,
    // The most that Status can carry of a district's, a goal's or an omen's id.
    NIGHT_ID_MAX = 31,
};

// What the team is given for completing a stage under an omen.
typedef enum {
    REWARD_NONE,
    REWARD_EMBERS, // To spend, for each player.
    REWARD_LIFE,
    REWARD_CHARM, // A second one each.
    REWARD_SCORE,
    REWARD_COUNT,
} Reward;

typedef struct {
    int32_t number; // From 0, through the whole run.
    int32_t district;
    int32_t goal;
    int32_t omen;  // 0 is none.
    int32_t depth; // 0 is the ordinary night.
    uint64_t seed; // Of its map.
} NightStage;

static inline bool night_is_boss_stage(int number)
{
    return number % DISTRICT_STAGES == DISTRICT_STAGES - 1;
}
