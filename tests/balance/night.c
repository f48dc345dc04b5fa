// Whole runs of the Long Night: how long they take, who wins them, and how much two have in common.
#include <math.h>
#include <stdio.h>
#include <stdlib.h>

#include "common/defs/district.h"
#include "common/defs/goal.h"
#include "common/defs/omen.h"
#include "tests/balance/night_run.h"
#include "tests/balance/study.h"

enum {
    PAIR_RUNS = 200,
    HARD_RUNS = 150,
    LEAD_ERRORS = 3, // Chance gives equal bots such a lead once in 700 studies.
    DEPTH_RUNS = 80,
    TRIES_TO_WIN = 10,
    SECONDS_BETWEEN = 20,
    SHARED_PERCENT_MAX = 50,
};

_Static_assert(DEPTH_RUNS <= PAIR_RUNS,
               "the depths are compared with the first of the pair's runs");

// Of every run in the study.
typedef struct {
    int runs, stages, stuck, unbeaten;
} Census;

typedef struct {
    double won;     // Per cent.
    double minutes; // Of a won run.
    double reached; // Stages completed.
} Fortune;

static bool is_won(const RunLog *log)
{
    return log->run.phase == RUN_WON;
}

static double minutes_of(const RunLog *log)
{
    return (log->run.seconds + (log->stage_count - 1) * SECONDS_BETWEEN) / 60.0;
}

static RunLog play(const Study *study, NightParty party, int round, Census *census)
{
    RunLog log = night_run_play(party, study_seed(study, round));
    census->runs++;
    for (const StageLog *own = log.stages; own < log.stages + log.stage_count; own++) {
        census->stages++;
        census->stuck += own->had_stuck_bot;
        census->unbeaten += own->is_unbeaten;
        if (own->had_stuck_bot || own->is_unbeaten) {
            printf("  (%s: %d %s bots, round %d, seed %s, depth %d, stage %d: %s, %s, %s)\n",
                   own->is_unbeaten ? "unbeaten" : "stuck", party.size, bot_skill_name(party.skill),
                   round, seed_text(log.run.plan.seed).text, party.depth, own->stage.number + 1,
                   district_name(own->stage.district), goal_name(own->stage.goal),
                   omen_name(own->stage.omen));
        }
    }
    return log;
}

static RunLog *play_many(const Study *study, NightParty party, int count, Census *census)
{
    RunLog *logs = NEW_ARRAY(RunLog, count);
    for (int round = 0; round < count; round++) {
        logs[round] = play(study, party, round, census);
    }
    return logs;
}

static Fortune fortune_of(const RunLog *logs, int count)
{
    int wins = 0;
    double minutes = 0;
    double reached = 0;
    for (const RunLog *log = logs; log < logs + count; log++) {
        wins += is_won(log);
        minutes += is_won(log) ? minutes_of(log) : 0;
        reached += log->stage_count - !is_won(log);
    }
    return (Fortune){100.0 * wins / count, minutes / max_int(wins, 1), reached / count};
}

static void print_fortune(const char *label, Fortune fortune, int count)
{
    printf("%-16s %4d runs, %3.0f%% won, %5.2f stages completed", label, count, fortune.won,
           fortune.reached);
}

static void print_toll(const RunLog *logs, int count, int district, bool of_boss)
{
    int played = 0;
    int lives = 0;
    int seconds = 0;
    int outcomes[OUTCOME_COUNT] = {0};
    for (const RunLog *log = logs; log < logs + count; log++) {
        for (const StageLog *own = log->stages; own < log->stages + log->stage_count; own++) {
            if (own->stage.district == district && (own->stage.goal == GOAL_BOSS) == of_boss) {
                played++;
                lives += own->lives_lost;
                seconds += own->seconds;
                outcomes[own->outcome]++;
            }
        }
    }
    printf("  %-14s %6d %7d %10.1f %8d %8d\n",
           of_boss ? district_at(district)->boss : district_name(district), played,
           seconds / max_int(played, 1), (double)lives / max_int(played, 1),
           outcomes[OUTCOME_ALL_DOWN], outcomes[OUTCOME_CLOCK_EXPIRED]);
}

static void print_tolls(const RunLog *logs, int count)
{
    puts("                 played seconds lives lost all down too late");
    for (int row = 0; row < 2 * DISTRICT_COUNT; row++) {
        print_toll(logs, count, row % DISTRICT_COUNT, row >= DISTRICT_COUNT);
    }
}

// How many of one run's there are, and how many of them the other run has too.
typedef struct {
    int count, shared;
} Overlap;

typedef struct {
    Overlap maps, stages, omens, charms;
} Likeness;

static void add_overlap(Overlap *overlap, bool is_shared)
{
    overlap->count++;
    overlap->shared += is_shared;
}

// Stages are alike in district, goal and omen, wherever they come. Omens must come at the same
// step.
static void compare_stage(const NightStage *own, const RunLog *other, Likeness *sum)
{
    bool has_map = false;
    bool has_stage = false;
    for (int i = 0; i < other->stage_count; i++) {
        const NightStage *their = &other->stages[i].stage;
        has_map |= their->seed == own->seed;
        has_stage |= their->district == own->district && their->goal == own->goal &&
                     their->omen == own->omen;
    }
    add_overlap(&sum->maps, has_map);
    add_overlap(&sum->stages, has_stage);
    add_overlap(&sum->omens, other->stages[own->number].stage.omen == own->omen);
}

static void compare_runs(const RunLog *own, const RunLog *other, Likeness *sum)
{
    for (int i = 0; i < RUN_STAGES; i++) {
        if (!night_is_boss_stage(i)) {
            compare_stage(&own->stages[i].stage, other, sum);
        }
    }
    FOR_EACH_BIT (charm, &own->run.runners[0].charms, 1) {
        add_overlap(&sum->charms, charm_set_has(other->run.runners[0].charms, charm));
    }
}

static int percent_shared(Overlap overlap)
{
    return 100 * overlap.shared / max_int(overlap.count, 1);
}

// Only runs that reach the last stage count, since two short ones have little to share.
static void judge_variety(Study *study, const RunLog *logs, int count)
{
    Likeness sum = {0};
    for (int i = 0; i < count; i++) {
        for (int other = 0; other < i; other++) {
            if (logs[i].stage_count == RUN_STAGES && logs[other].stage_count == RUN_STAGES) {
                compare_runs(&logs[i], &logs[other], &sum);
            }
        }
    }
    int stages = percent_shared(sum.stages);
    int omens = percent_shared(sum.omens);
    int charms = percent_shared(sum.charms);
    printf("Two full runs share %d%% of maps, %d%% of stages, %d%% of omens and %d%% of charms",
           percent_shared(sum.maps), stages, omens, charms);
    study_judge(study,
                sum.stages.count > 0 && sum.maps.shared == 0 &&
                    max_int(stages, max_int(omens, charms)) < SHARED_PERCENT_MAX,
                "no map, and under half of the rest");
}

static Fortune judge_pair(Study *study, const RunLog *logs, int count)
{
    Fortune fortune = fortune_of(logs, count);
    print_fortune("Two normal bots", fortune, count);
    study_judge(study, fortune.won >= 15 && fortune.won <= 40, "15-40% won");
    printf("A won run takes %.1f minutes", fortune.minutes);
    study_judge(study, fortune.minutes >= 25 && fortune.minutes <= 35, "25 to 35");
    print_tolls(logs, count);
    judge_variety(study, logs, count);
    return fortune;
}

// A two-proportion z-test of the shares won.
static void judge_hard_pair(Study *study, Fortune normal, int normal_count, Census *census)
{
    int count = study_rounds(study, HARD_RUNS);
    RunLog *logs = play_many(study, (NightParty){2, SKILL_HARD, 0, MIXED_WEAPONS}, count, census);
    Fortune hard = fortune_of(logs, count);
    double pooled = (hard.won * count + normal.won * normal_count) / (count + normal_count);
    double error = sqrt(pooled * (100 - pooled) * (1.0 / count + 1.0 / normal_count));
    double lead = hard.won - normal.won;
    print_fortune("Two hard bots", hard, count);
    printf(", %+.1f points with a standard error of %.1f", lead, error);
    study_judge(study, lead > LEAD_ERRORS * error,
                short_text("a lead of %d errors", LEAD_ERRORS).text);
    print_tolls(logs, count);
    free(logs);
}

// Hearts lost a minute in `own`, in per cent of those in `other`, over the stages that both played.
static double compare_hurts(const RunLog *own, const RunLog *other, int count)
{
    double hearts[2] = {0};
    double seconds[2] = {0};
    for (int run = 0; run < count; run++) {
        for (int i = 0; i < min_int(own[run].stage_count, other[run].stage_count); i++) {
            const StageLog *stages[] = {&own[run].stages[i], &other[run].stages[i]};
            for (int side = 0; side < COUNT_OF(stages); side++) {
                hearts[side] += stages[side]->hearts_lost;
                seconds[side] += stages[side]->seconds;
            }
        }
    }
    return hearts[1] > 0 ? 100 * hearts[0] / seconds[0] / (hearts[1] / seconds[1]) : 100;
}

// Every depth plays the same seeds, and so the same stages with the same charms. Wins cannot tell
// two nights apart when neither is ever won. Takes over `above`, the ordinary night's runs.
static void judge_depths(Study *study, RunLog *above, Census *census)
{
    int count = study_rounds(study, DEPTH_RUNS);
    print_fortune("Ordinary night", fortune_of(above, count), count);
    puts("");
    for (int depth = 1; depth <= DEPTH_MAX; depth++) {
        RunLog *logs =
            play_many(study, (NightParty){2, SKILL_NORMAL, depth, MIXED_WEAPONS}, count, census);
        Fortune fortune = fortune_of(logs, count);
        double hurts = compare_hurts(logs, above, count);
        print_fortune(short_text("Deeper night %d", depth).text, fortune, count);
        printf(", %+3.0f%% hearts lost", hurts - 100);
        study_judge(study, fortune.reached < fortune_of(above, count).reached && hurts > 100,
                    "fewer stages and more hurts than the last");
        free(above);
        above = logs;
    }
    free(above);
}

static void judge_winnable(Study *study, int size, int weapon, Census *census)
{
    int tries = 0;
    RunLog log;
    do {
        log = play(study, (NightParty){size, SKILL_HARD, 0, weapon}, tries++, census);
    } while (!is_won(&log) && tries < TRIES_TO_WIN);
    printf("%d hard, with %-6s  try %d ended after %.0f minutes", size, weapon_name(weapon), tries,
           minutes_of(&log));
    study_judge(study, is_won(&log), "can be won");
}

void study_night(Study *study)
{
    Census census = {0};
    puts("The Long Night: whole runs on Normal");
    int count = study_rounds(study, PAIR_RUNS);
    RunLog *logs =
        play_many(study, (NightParty){2, SKILL_NORMAL, 0, MIXED_WEAPONS}, count, &census);
    Fortune normal = judge_pair(study, logs, count);
    judge_hard_pair(study, normal, count, &census);
    for (int row = 0; row < 2 * WEAPON_COUNT; row++) {
        judge_winnable(study, row < WEAPON_COUNT ? 1 : RUN_PLAYERS_MAX, row % WEAPON_COUNT,
                       &census);
    }
    judge_depths(study, logs, &census);
    printf("%d runs, %d stages: %d unbeaten, %d with a bot stuck", census.runs, census.stages,
           census.unbeaten, census.stuck);
    study_judge(study, census.unbeaten + census.stuck == 0, "none");
}
