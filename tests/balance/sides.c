// How often each side wins on each stock versus level.
#include <stdio.h>

#include "tests/balance/study.h"

enum { ROUNDS = 300, PLAYERS = 8 };

static void study_level(Study *study, Level *level, int rounds)
{
    int wins[TEAM_COUNT] = {0};
    double ticks = 0;
    for (int round = 0; round < rounds; round++) {
        WorldSetup setup = {.mode = MODE_VERSUS,
                            .level = level,
                            .seed = study_seed(study, round),
                            .team_size = PLAYERS};
        Match *match = match_new(&setup, SKILL_NORMAL);
        while (match_step(match)) {
        }
        wins[world_status(match->world)->winner]++;
        ticks += world_tick(match->world);
        match_free(match);
    }
    printf("%-10s %5.1f%% %5.1f%% %5.1f%% %8.0f", level->info.name, 100.0 * wins[TEAM_SUN] / rounds,
           100.0 * wins[TEAM_MOON] / rounds, 100.0 * wins[TEAM_NONE] / rounds,
           ticks / TICK_RATE / rounds);
    study_judge(study, 100 * max_int(wins[TEAM_SUN], wins[TEAM_MOON]) <= 60 * rounds,
                "neither over 60%");
}

void study_sides(Study *study)
{
    int rounds = study_rounds(study, ROUNDS);
    printf("The sides: %d normal bots, %d rounds a level\n%-10s    Sun   Moon  drawn  seconds\n",
           PLAYERS, rounds, "");
    for (int i = 0; i < catalogue_count(study->catalogue); i++) {
        Level *level = catalogue_at(study->catalogue, i);
        if (level_allows_mode(level, mode_at(MODE_VERSUS)->name)) {
            study_level(study, level, rounds);
        }
    }
}
