// What a person costs where people really play, against one in a room of 16 on the arena.
#include "common/run/choices.h"
#include "server/store/file/run_files.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/load.h"

enum { PEOPLE = 64, PARTY = 4, TURNS = 3, LAST_ORDINARY_STAGE = RUN_STAGES - 2 };

// Every stage so far has paid two charms, which is the most that one can.
static Run late_run(int seed)
{
    Run run = run_new((RunPlan){.kind = RUN_SEEDED, .seed = seed}, DIFFICULTY_NORMAL);
    run.stage = LAST_ORDINARY_STAGE;
    run.picks += 2 * run.stage;
    run.lives = LIVES_MAX;
    run.team_size = PARTY;
    for (int player = 0; player < PARTY; player++) {
        run_join(&run, player, short_text("Runner %d", player).text, false);
    }
    for (int player = 0; player < PARTY; player++) {
        run_choose_as_bot(&run, run_runner_of(&run, player));
        run_leave(&run, player);
    }
    return run;
}

static void save_late_runs(const Path *data)
{
    for (int room = 1; room <= PEOPLE / PARTY; room++) {
        RunJob job = {RUN_JOB_SAVE, room, .lease = 1, .is_new = true,
                      .saved = {.game = room, .serial = 1, .run = late_run(room)}};
        Error error;
        run_files_serve(data->text, &job, &error);
        bench_require(job.result == RUN_JOB_DONE, &error);
    }
}

static const struct {
    const char *name;
    Load load;
} PLACES[] = {
    {"arena", {PEOPLE, USUAL_ROOM, "versus", .level = "arena"}},
    {"in_fours", {PEOPLE, PARTY, "coop", .level = "coop-8"}},
    {"alone", {PEOPLE, 1, "coop", .level = "coop-8"}},
    {"alone_with_15_bots", {PEOPLE, 1, "coop", "coop-8", .fill_to = USUAL_ROOM}},
    {"late_night_in_fours", {PEOPLE, PARTY, "night", "", .save_runs = save_late_runs}},
};

// The machine's speed drifts, so they take turns.
void case_people(Bench *bench)
{
    double cpu[COUNT_OF(PLACES)] = {0};
    for (int turn = 1; turn <= TURNS; turn++) {
        for (int i = 0; i < COUNT_OF(PLACES); i++) {
            bench_section(bench, "%d people, %s, turn %d", PEOPLE, PLACES[i].name, turn);
            load_measure(bench, &PLACES[i].load);
            cpu[i] += bench_figure(bench, "server_core_percent");
        }
    }
    bench_section(bench, "CPU a person against the arena");
    for (int i = 1; i < COUNT_OF(PLACES); i++) {
        bench_report(bench, short_text("%s_ratio", PLACES[i].name).text, cpu[i] / cpu[0]);
    }
}
