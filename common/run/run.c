#include "common/run/run.h"

#include "common/base/hash.h"
#include "common/base/rng.h"
#include "common/defs/district.h"
#include "common/defs/goal.h"
#include "common/defs/omen.h"

#define Record Run
static const Field RUN_FIELD_LIST[] = {RUN_ROWS(NUMBER_FIELD)};
#undef Record
#define Record Runner
static const Field RUNNER_FIELD_LIST[] = {RUNNER_ROWS(NUMBER_FIELD)};

const FieldTable RUN_FIELDS = {RUN_FIELD_LIST, COUNT_OF(RUN_FIELD_LIST)};
const FieldTable RUNNER_FIELDS = {RUNNER_FIELD_LIST, COUNT_OF(RUNNER_FIELD_LIST)};

uint64_t run_seed_for(const Run *run, const char *purpose, int index)
{
    return hash_int(hash_text(hash_int(HASH_START, run->plan.seed), purpose), index);
}

// What lies at `place` in the numbers below `count`, shuffled by `seed`.
static int shuffled(uint64_t seed, int count, int place)
{
    Rng rng = {seed};
    int deck[NIGHT_ID_MAX + 1] = {0};
    for (int i = 0; i < count; i++) {
        int other = rng_below(&rng, i + 1);
        deck[i] = deck[other];
        deck[other] = i;
    }
    return deck[place % count];
}

Run run_new(RunPlan plan, int difficulty)
{
    Run run = {.plan = plan, .difficulty = difficulty, .phase = RUN_CHOOSING, .picks = 1};
    for (int i = 0; i < RUN_DISTRICTS; i++) {
        run.districts[i] = shuffled(run_seed_for(&run, "districts", 0), DISTRICT_COUNT, i);
    }
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        run.runners[i] = (Runner){.player = NO_PLAYER, .vote = NO_WAY, .weapon = i % WEAPON_COUNT};
    }
    return run;
}

static uint64_t hash_record(uint64_t hash, const FieldTable *table, const void *record)
{
    for (int i = 0; i < table->count; i++) {
        hash = hash_int(hash, field_get(&table->fields[i], record));
    }
    return hash;
}

uint64_t run_hash(const Run *run)
{
    const int32_t numbers[] = {run->plan.kind, run->plan.depth, run->plan.day, run->difficulty,
                               run->phase};
    uint64_t hash = hash_record(run_seed_for(run, "hash", 0), &RUN_FIELDS, run);
    for (int i = 0; i < COUNT_OF(numbers); i++) {
        hash = hash_int(hash, numbers[i]);
    }
    for (int i = 0; i < RUN_DISTRICTS; i++) {
        hash = hash_int(hash, run->districts[i]);
    }
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        const Runner *runner = &run->runners[i];
        hash = hash_int(hash_record(hash, &RUNNER_FIELDS, runner), runner->weapon);
        hash = hash_int(hash, (int64_t)runner->charms);
    }
    return hash;
}

static int claim_to(const Runner *runner, int32_t holder, bool is_bot)
{
    enum { HELD, OF_OTHER_SORT, UNUSED, OF_SAME_SORT, OWN };
    if (runner->player != NO_PLAYER) {
        return HELD;
    }
    if (!runner->holder) {
        return UNUSED;
    }
    if (runner->is_bot != is_bot) {
        return OF_OTHER_SORT;
    }
    return runner->holder == holder ? OWN : OF_SAME_SORT;
}

int run_join(Run *run, int player, const char *name, bool is_bot)
{
    int32_t holder = (int32_t)(hash_text(HASH_START, name) % INT32_MAX) + 1;
    int best = NO_RUNNER;
    for (int i = 0, strongest = 0; i < RUN_PLAYERS_MAX; i++) {
        int claim = claim_to(&run->runners[i], holder, is_bot);
        best = claim > strongest ? i : best;
        strongest = max_int(strongest, claim);
    }
    if (best != NO_RUNNER) {
        run->runners[best].player = player;
        run->runners[best].holder = holder;
        run->runners[best].is_bot = is_bot;
    }
    return best;
}

void run_leave(Run *run, int player)
{
    int runner = run_runner_of(run, player);
    if (runner != NO_RUNNER) {
        run->runners[runner].player = NO_PLAYER;
        run->runners[runner].vote = NO_WAY;
    }
}

int run_runner_of(const Run *run, int player)
{
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        if (run->runners[i].player == player) {
            return i;
        }
    }
    return NO_RUNNER;
}

int run_team_size(const Run *run)
{
    int count = 0;
    for (int i = 0; i < RUN_PLAYERS_MAX; i++) {
        count += run->runners[i].player != NO_PLAYER;
    }
    return count;
}

// A district deals its goals from one shuffled deck, and the run its omens, so that the two ways
// differ and nothing comes again sooner than it must.
static int goal_of(const Run *run, const NightStage *stage, int way)
{
    if (night_is_boss_stage(stage->number)) {
        return GOAL_BOSS;
    }
    const District *district = district_at(stage->district);
    int place = stage->number % DISTRICT_STAGES * RUN_WAYS + way;
    return district
        ->goals[shuffled(run_seed_for(run, "goals", stage->district), DISTRICT_GOALS, place)];
}

// A boss has no omen, and the first stage need not.
static int omen_of(const Run *run, int number, int way)
{
    if (night_is_boss_stage(number) || (number == 0 && way == 0)) {
        return 0;
    }
    return 1 + shuffled(run_seed_for(run, "omens", 0), OMEN_COUNT - 1, number * RUN_WAYS + way);
}

int run_way_count(const Run *run)
{
    return night_is_boss_stage(run->stage) ? 1 : RUN_WAYS;
}

NightStage run_way(const Run *run, int number, int way)
{
    NightStage stage = {.number = number,
                        .district = run->districts[number / DISTRICT_STAGES],
                        .omen = omen_of(run, number, way),
                        .depth = run->plan.depth,
                        .seed = run_seed_for(run, "map", number * RUN_WAYS + way)};
    stage.goal = goal_of(run, &stage, way);
    return stage;
}

NightStage run_stage(const Run *run)
{
    return run_way(run, run->stage, run->way);
}
