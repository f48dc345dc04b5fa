// Whether it pays to stay together, to take part, and to use the shutter.
#include <stdio.h>

#include "tests/balance/study.h"

enum {
    ROUNDS = 100,
    IDLE_GAMES = 50,
    FIRST_TEAM_STAGE = 3,
    POINTS_AHEAD = 20,
    PERCENT_FEWER_HITS = 20,
};

static void compare_splitting(Study *study, int size)
{
    int rounds = study_rounds(study, ROUNDS);
    printf("Teamwork: %d normal bots, %d rounds a level\n"
           "         together   split   ahead  (falls, and seconds to clear)\n",
           size, rounds);
    for (int stage = FIRST_TEAM_STAGE; stage < COOP_LEVELS; stage++) {
        Party party = {.size = size, .skill = SKILL_NORMAL};
        Record together = study_record(study, stage, party, rounds);
        party.dropped_habits = HABIT_COMPANY;
        Record split = study_record(study, stage, party, rounds);
        printf("level %d %8.0f%% %6.0f%% %7.0f  (%.1f, %.0f; %.1f, %.0f)", stage + 1,
               together.cleared, split.cleared, together.cleared - split.cleared, together.falls,
               together.seconds, split.falls, split.seconds);
        study_judge(study, together.cleared - split.cleared >= POINTS_AHEAD, "20 points ahead");
    }
}

// Plays a game from the first level, with a person in seat 0. Returns how many levels it cleared.
static int play_game(const Study *study, int game, bool is_idle)
{
    WorldSetup setup = {.mode = MODE_COOP, .seed = study_seed(study, game), .team_size = 4};
    for (bool is_cleared = true; is_cleared && setup.stage < COOP_LEVELS; setup.seed++) {
        Match *match = study_match(study, setup, SKILL_NORMAL);
        match_set_people(match, 1);
        match->idle = is_idle;
        while (match_step(match)) {
        }
        is_cleared = world_status(match->world)->outcome == OUTCOME_ALL_LIT;
        setup.stage += is_cleared;
        setup.carry = world_carry(match->world);
        match_free(match);
    }
    return setup.stage;
}

// Returns the per cent of games that reach the ending.
static double print_games(const Study *study, bool is_idle)
{
    int games = study_rounds(study, IDLE_GAMES);
    int levels = 0;
    int endings = 0;
    for (int game = 0; game < games; game++) {
        int cleared = play_game(study, game, is_idle);
        levels += cleared;
        endings += cleared == COOP_LEVELS;
    }
    printf("%-8s %5d %7.1f %7.0f%%", is_idle ? "idle" : "playing", games, (double)levels / games,
           100.0 * endings / games);
    return 100.0 * endings / games;
}

static void compare_idling(Study *study)
{
    puts("A person and three normal bots\n         games  levels  endings");
    double idle = print_games(study, true);
    study_judge(study, idle <= 10, "at most 10%");
    study_judge(study, print_games(study, false) > idle, "more than when idle");
}

// By the minute, since a team that is wiped out early has had less time to be hit.
static double hits_a_minute(const Study *study, Party party, int rounds)
{
    Record sum = {0};
    for (int stage = 0; stage < COOP_LEVELS; stage++) {
        Record record = study_record(study, stage, party, rounds);
        sum.hits += record.hits;
        sum.minutes += record.minutes;
    }
    return sum.hits / sum.minutes / party.size;
}

static void compare_shutter(Study *study)
{
    static const int TEAMS[] = {1, 2, 4};
    int rounds = study_rounds(study, ROUNDS / 4);
    printf("The shutter: hits a minute on a normal bot, %d rounds a level\n"
           "team    with  without   fewer\n",
           rounds);
    for (int i = 0; i < COUNT_OF(TEAMS); i++) {
        Party party = {.size = TEAMS[i], .skill = SKILL_NORMAL};
        double with = hits_a_minute(study, party, rounds);
        party.dropped_habits = HABIT_SHUTTER;
        double without = hits_a_minute(study, party, rounds);
        double fewer = 100 * (1 - with / without);
        printf("%4d %7.2f %8.2f %6.0f%%", TEAMS[i], with, without, fewer);
        study_judge(study, fewer >= PERCENT_FEWER_HITS, "20% fewer");
    }
}

void study_teamwork(Study *study)
{
    compare_splitting(study, 2);
    compare_splitting(study, 4);
    compare_idling(study);
    compare_shutter(study);
}
