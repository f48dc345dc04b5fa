// How often each side wins Haunt, at each size of room, over its stock levels.
#include <stdio.h>

#include "common/defs/haunt.h"
#include "tests/balance/study.h"

enum { ROUNDS = 300, HAUNT_LEVELS = 3 };

typedef struct {
    int outcomes[OUTCOME_COUNT];
    int won[HAUNT_LEVELS]; // By the lamplighters.
    double ticks, snuffs, falls, banishings;
} Totals;

static void play_round(const Study *study, int players, int round, Totals *totals)
{
    WorldSetup setup = {.mode = MODE_HAUNT,
                        .seed = study_seed(study, round),
                        .stage = round % HAUNT_LEVELS,
                        .team_size = players};
    Match *match = study_match(study, setup, SKILL_NORMAL);
    while (match_step(match)) {
    }
    int outcome = world_status(match->world)->outcome;
    totals->outcomes[outcome]++;
    totals->won[setup.stage] += outcome == OUTCOME_WON;
    totals->ticks += world_tick(match->world);
    for (int player = 0; player < players; player++) {
        const Tally *tally = world_tally(match->world, player);
        bool haunts = avatar_is_haunter(world_avatar(match->world, player));
        totals->snuffs += tally->captures;
        *(haunts ? &totals->banishings : &totals->falls) += tally->falls;
    }
    match_free(match);
}

static void study_size(Study *study, int players, int rounds, bool is_judged)
{
    Totals totals = {0};
    for (int round = 0; round < rounds; round++) {
        play_round(study, players, round, &totals);
    }
    double share = 100.0 / rounds;
    int won = totals.outcomes[OUTCOME_WON];
    printf("%7d %6d %5.1f%% %5.1f%% %5.1f%% %7.0f %6.1f %5.1f %8.1f  ", players, rounds,
           share * won, share * totals.outcomes[OUTCOME_CLOCK_EXPIRED],
           share * totals.outcomes[OUTCOME_ALL_DOWN], totals.ticks / TICK_RATE / rounds,
           totals.snuffs / rounds, totals.falls / rounds, totals.banishings / rounds);
    for (int level = 0; level < HAUNT_LEVELS; level++) {
        printf(" %3.0f%%", HAUNT_LEVELS * share * totals.won[level]);
    }
    if (is_judged) {
        study_judge(study, 100 * won >= 40 * rounds && 100 * won <= 60 * rounds, "40% to 60% lit");
    } else {
        puts("");
    }
}

// The sizes between those that have a target get fewer rounds, enough to show one that is far out.
void study_haunt(Study *study)
{
    printf("Haunt: normal bots on both sides\n"
           "players rounds    lit  clock   down seconds snuffs falls banished   lit, by level\n");
    for (int players = 2; players <= HAUNT_PLAYERS_MAX; players++) {
        bool is_judged = players == 2 || players == 5 || players == HAUNT_PLAYERS_MAX;
        int sets = study_rounds(study, (is_judged ? ROUNDS : ROUNDS / 5) / HAUNT_LEVELS);
        study_size(study, players, sets * HAUNT_LEVELS, is_judged);
    }
}
