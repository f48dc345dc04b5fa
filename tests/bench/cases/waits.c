// How long hosts, level makers and players wait for the server.
#include "common/platform/clock.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/load.h"
#include "tests/bench/maze.h"

enum { TRIALS = 5 };

typedef struct {
    Path data, levels;
} Folders;

static Micros time_start(void *context)
{
    const Folders *folders = context;
    Micros start = clock_now();
    BenchServer subject = subject_start(&folders->data, &folders->levels);
    Micros time = clock_now() - start;
    subject_stop(&subject);
    return time;
}

void case_start(Bench *bench)
{
    static const int OWN_LEVELS[] = {0, 20, 200};
    for (int i = 0; i < COUNT_OF(OWN_LEVELS); i++) {
        Folders folders = {bench_folder(bench), bench_folder(bench)};
        for (int level = 0; level < OWN_LEVELS[i]; level++) {
            maze_save(&folders.levels, short_text("maze-%d", level).text, (MazePlan){48, 12, 3});
        }
        bench_section(bench, "start with %d own levels", OWN_LEVELS[i]);
        bench_trials(bench, "listening", TRIALS, time_start, &folders);
    }
}

static Micros time_check(void *context)
{
    const Path *level = context;
    Micros start = clock_now();
    process_free(process_run(WORDS(GLOAM_SERVER, "check", level->text), 0));
    return clock_now() - start;
}

void case_level(Bench *bench)
{
    static const MazePlan PLANS[] = {{80, 190, 4}, {LEVEL_SIDE_MAX, 2000, 40}};
    for (int i = 0; i < COUNT_OF(PLANS); i++) {
        Folders folders = {bench_folder(bench), bench_folder(bench)};
        Path level = maze_save(&folders.levels, "maze", PLANS[i]);
        bench_section(bench, "level of %d x %d", PLANS[i].side, PLANS[i].side);
        bench_trials(bench, "check", TRIALS, time_check, &level);

        BenchServer subject = subject_start(&folders.data, &folders.levels);
        JoinTrial join = {&subject, .level = "maze"};
        bench_trials(bench, "join", TRIALS, subject_time_join, &join);
        bench_report(bench, "join_bytes", (double)join.bytes);
        subject_stop(&subject);
        load_measure(bench, &(Load){4, 4, "coop", "maze", &folders.levels, .has_brains = true});
    }
}

static void time_requests(Bench *bench, BenchServer *subject)
{
    bench_trials(bench, "metrics", TRIALS, subject_time_metrics, subject);
    bench_trials(bench, "query", TRIALS, subject_time_query, subject);
    bench_trials(bench, "join", TRIALS, subject_time_join, &(JoinTrial){subject, .level = "arena"});
}

void case_busy(Bench *bench)
{
    for (int times = 1; times <= WIDE; times *= WIDE) {
        Load load = load_arena(200 * times, 16);
        load.meanwhile = time_requests;
        bench_section(bench, "requests beside %d players", load.players);
        load_measure(bench, &load);
    }
}
