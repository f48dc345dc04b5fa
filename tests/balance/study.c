#include "tests/balance/study.h"

#include <stdio.h>

#include "common/base/hash.h"

int study_rounds(const Study *study, int usual)
{
    return max_int(usual * study->percent / 100, 1);
}

uint64_t study_seed(const Study *study, int round)
{
    return hash_int(hash_int(HASH_START, (int64_t)study->seed), round);
}

Match *study_match(const Study *study, WorldSetup setup, BotSkill skill)
{
    setup.level =
        catalogue_pick(study->catalogue, mode_at(setup.mode)->name, setup.stage, setup.seed);
    Match *match = match_new(&setup, skill);
    level_release(setup.level);
    return match;
}

void study_judge(Study *study, bool is_met, const char *target)
{
    printf("  %s: %s\n", is_met ? "met" : "MISSED", target);
    study->misses += !is_met;
}
