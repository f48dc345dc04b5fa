// How often bots clear each authored coop level, from a fresh start.
#include <math.h>
#include <stdio.h>

#include "tests/balance/study.h"

enum { PAIR_ROUNDS = 200, SOLO_ROUNDS = 50 };

static void print_record(const char *name, int number, Record record)
{
    printf("%s %d %7.1f%% %8.1f%% %8.0f %6.1f", name, number, record.cleared, record.all_down,
           record.seconds, record.falls);
}

static void print_heading(const char *who, int rounds)
{
    printf("The curve: %s, %d rounds a level\n         cleared  all down  seconds  falls\n", who,
           rounds);
}

static void compare_difficulties(Study *study)
{
    static const int RISING[] = {DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD};
    int rounds = study_rounds(study, SOLO_ROUNDS);
    printf("The difficulties: per cent cleared by two normal bots, %d rounds a level\n", rounds);
    double easier = INFINITY;
    for (int i = 0; i < COUNT_OF(RISING); i++) {
        printf("%-7s", difficulty_name(RISING[i]));
        double mean = 0;
        for (int stage = 0; stage < COOP_LEVELS; stage++) {
            Record pair = study_record(
                study, stage, (Party){.size = 2, .skill = SKILL_NORMAL, .difficulty = RISING[i]},
                rounds);
            printf("%5.0f", pair.cleared);
            mean += pair.cleared / COOP_LEVELS;
        }
        printf("  mean %5.1f", mean);
        study_judge(study, mean < easier, "fewer than on any easier");
        easier = mean;
    }
}

// The last level should be the peak for everyone, and no size of team should be a penalty.
static void compare_team_sizes(const Study *study)
{
    enum { TEAM_MAX = 4 };
    int rounds = study_rounds(study, SOLO_ROUNDS);
    print_heading("the last level, by one to four normal bots", rounds);
    for (int size = 1; size <= TEAM_MAX; size++) {
        Party party = {.size = size, .skill = SKILL_NORMAL};
        print_record("team ", size, study_record(study, COOP_LEVELS - 1, party, rounds));
        puts("");
    }
}

void study_curve(Study *study)
{
    int rounds = study_rounds(study, PAIR_ROUNDS);
    print_heading("two normal bots", rounds);
    for (int stage = 0; stage < COOP_LEVELS; stage++) {
        Record pair = study_record(study, stage, (Party){.size = 2, .skill = SKILL_NORMAL}, rounds);
        print_record("level", stage + 1, pair);
        if (stage == 0) {
            study_judge(study, pair.cleared >= 90, "at least 90% cleared");
        } else if (stage == COOP_LEVELS - 1) {
            study_judge(study, pair.cleared >= 20 && pair.cleared <= 60, "20% to 60% cleared");
        } else {
            puts("");
        }
    }
    compare_team_sizes(study);
    compare_difficulties(study);

    rounds = study_rounds(study, SOLO_ROUNDS);
    for (BotSkill skill = 0; skill < SKILL_COUNT; skill++) {
        char who[32];
        snprintf(who, sizeof who, "one %s bot", bot_skill_name(skill));
        print_heading(who, rounds);
        for (int stage = 0; stage < COOP_LEVELS; stage++) {
            Record solo = study_record(study, stage, (Party){.size = 1, .skill = skill}, rounds);
            print_record("level", stage + 1, solo);
            if (skill == SKILL_HARD) {
                study_judge(study, solo.cleared > 0, "can be won alone");
            } else {
                puts("");
            }
        }
    }
}
