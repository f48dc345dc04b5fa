#include "tests/balance/study.h"

#include <stdio.h>
#include <time.h>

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

double study_cpu_micros(void)
{
    struct timespec now;
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return (double)now.tv_sec * 1e6 + (double)now.tv_nsec / 1e3;
}

void study_judge(Study *study, bool is_met, const char *target)
{
    printf("  %s: %s\n", is_met ? "met" : "MISSED", target);
    study->misses += !is_met;
}

Record study_record(const Study *study, int stage, Party party, int rounds)
{
    Record sum = {0};
    for (int round = 0; round < rounds; round++) {
        WorldSetup setup = {.mode = MODE_COOP,
                            .seed = study_seed(study, round),
                            .stage = stage,
                            .team_size = party.size,
                            .difficulty = party.difficulty};
        Match *match = study_match(study, setup, party.skill);
        match_drop_habits(match, party.dropped_habits);
        for (bool is_on = true; is_on;) {
            is_on = match_step(match);
            sum.falls += match_count(match, EVENT_DOWN);
            sum.hits += match_count(match, EVENT_HIT) + match_count(match, EVENT_ARMOUR_BROKEN);
        }
        int outcome = world_status(match->world)->outcome;
        double seconds = (double)world_tick(match->world) / TICK_RATE;
        sum.cleared += outcome == OUTCOME_ALL_LIT;
        sum.all_down += outcome == OUTCOME_ALL_DOWN;
        sum.seconds += outcome == OUTCOME_ALL_LIT ? seconds : 0;
        sum.minutes += seconds / 60;
        match_free(match);
    }
    return (Record){.cleared = 100 * sum.cleared / rounds,
                    .all_down = 100 * sum.all_down / rounds,
                    .seconds = sum.seconds / max_int((int)sum.cleared, 1),
                    .falls = sum.falls / rounds,
                    .hits = sum.hits / rounds,
                    .minutes = sum.minutes / rounds};
}
