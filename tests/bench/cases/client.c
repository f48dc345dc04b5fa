// The client's launch and frame, as its own two benchmarks measure them.
#include "tests/bench/cases/cases.h"
#include "tests/bench/subject.h"

#define FRAME_BENCH (BUILD_DIR "/frame-bench")
#define CLIENT_BENCH (BUILD_DIR "/gloam-client-bench")

static void time_frames(Bench *bench, const char *mode, const char *level, int players)
{
    Process *frames = process_run(WORDS(FRAME_BENCH, "--mode", mode, "--level", level, "--players",
                                        short_text("%d", players).text),
                                  0);
    bench_section(bench, "frame of %d players on %s", players, level);
    bench_entity(bench, "cpu_mean_ms", process_number_after(frames, "mean "));
    bench_entity(bench, "cpu_99th_ms", process_number_after(frames, "99th "));
    process_free(frames);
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
}
