// How often bots clear each authored coop level, from a fresh start.
#include <stdio.h>

#include "tests/balance/study.h"

enum { PAIR_ROUNDS = 200, SOLO_ROUNDS = 50 };

typedef struct {
    double cleared;  // Per cent.
    double all_down; // Per cent; the rest ran out of time.
    double seconds;  // Of a cleared round.
    double falls;    // In any round.
} Record;

static Record play(const Study *study, int stage, int team_size, BotSkill skill, int rounds)
{
    int cleared = 0;
    int all_down = 0;
    int falls = 0;
    double ticks = 0;
    for (int round = 0; round < rounds; round++) {
        WorldSetup setup = {.mode = MODE_COOP,
                            .seed = study_seed(study, round),
                            .stage = stage,
                            .team_size = team_size};
        Match *match = study_match(study, setup, skill);
        for (bool is_on = true; is_on;) {
            is_on = match_step(match);
            falls += match_count(match, EVENT_DOWN);
        }
        int outcome = world_status(match->world)->outcome;
        cleared += outcome == OUTCOME_ALL_LIT;
        all_down += outcome == OUTCOME_ALL_DOWN;
        ticks += outcome == OUTCOME_ALL_LIT ? world_tick(match->world) : 0;
        match_free(match);
    }
    return (Record){100.0 * cleared / rounds, 100.0 * all_down / rounds,
                    ticks / TICK_RATE / max_int(cleared, 1), (double)falls / rounds};
}

static void print_record(int stage, Record record)
{
    printf("level %d %7.1f%% %8.1f%% %8.0f %6.1f", stage + 1, record.cleared, record.all_down,
           record.seconds, record.falls);
}

static void print_heading(const char *who, int rounds)
{
    printf("The curve: %s, %d rounds a level\n         cleared  all down  seconds  falls\n", who,
           rounds);
}

void study_curve(Study *study)
{
    int rounds = study_rounds(study, PAIR_ROUNDS);
    print_heading("two normal bots", rounds);
    for (int stage = 0; stage < COOP_LEVELS; stage++) {
        Record pair = play(study, stage, 2, SKILL_NORMAL, rounds);
        print_record(stage, pair);
        if (stage == 0) {
            study_judge(study, pair.cleared >= 90, "at least 90% cleared");
        } else if (stage == COOP_LEVELS - 1) {
            study_judge(study, pair.cleared >= 20 && pair.cleared <= 60, "20% to 60% cleared");
        } else {
            puts("");
        }
    }

    rounds = study_rounds(study, SOLO_ROUNDS);
    for (BotSkill skill = 0; skill < SKILL_COUNT; skill++) {
        char who[32];
        snprintf(who, sizeof who, "one %s bot", bot_skill_name(skill));
        print_heading(who, rounds);
        for (int stage = 0; stage < COOP_LEVELS; stage++) {
            Record solo = play(study, stage, 1, skill, rounds);
            print_record(stage, solo);
            if (skill == SKILL_HARD) {
                study_judge(study, solo.cleared > 0, "can be won alone");
            } else {
                puts("");
            }
        }
    }
}
