// The client's launch and frame, as its own two benchmarks measure them.
#include "common/defs/district.h"
#include "common/defs/night.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/subject.h"

#define FRAME_BENCH (BUILD_DIR "/frame-bench")
#define CLIENT_BENCH (BUILD_DIR "/gloam-client-bench")

static void report_frames(Bench *bench, Process *frames)
{
    bench_report(bench, "cpu_mean_ms", process_number_after(frames, "mean "));
    bench_report(bench, "cpu_99th_ms", process_number_after(frames, "99th "));
    bench_report(bench, "cpu_opening_ms", process_number_after(frames, "opening "));
    process_free(frames);
}

static void time_frames(Bench *bench, const char *mode, const char *level, int players)
{
    bench_section(bench, "frame of %d players on %s", players, level);
    report_frames(bench, process_run(WORDS(FRAME_BENCH, "--mode", mode, "--level", level,
                                           "--players", short_text("%d", players).text),
                                     0));
}

// The last stage of a run, with a charm for each stage and a few rewards.
static void time_boss_fight(Bench *bench, int district)
{
    bench_section(bench, "frame of 4 players against %s", district_at(district)->boss);
    report_frames(
        bench, process_run(WORDS(FRAME_BENCH, "--mode", "night", "--players", "4", "--charms", "14",
                                 "--skip", "0", "--stage", short_text("%d", RUN_STAGES - 1).text,
                                 "--district", short_text("%d", district).text, "--goal",
                                 short_text("%d", GOAL_BOSS).text),
                           0));
}

void case_client(Bench *bench)
{
    Process *launch = process_start(WORDS(CLIENT_BENCH, "--json"));
    process_wait(launch); // It fails when it misses a target, but its figures stand.
    bench_section(bench, "client");
    bench_adopt(bench, process_output(launch));
    process_free(launch);

    time_frames(bench, "versus", "arena", 6);
    time_frames(bench, "versus", "arena", ROOM_PLAYERS_MAX);
    for (int district = 0; district < DISTRICT_COUNT; district++) {
        time_boss_fight(bench, district);
    }
}
