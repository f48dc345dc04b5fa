// What a host pays in CPU, bandwidth and memory.
#include "common/game/ghosts/pack.h"
#include "common/platform/clock.h"
#include "tests/bench/cases/cases.h"
#include "tests/bench/load.h"
#include "tests/bench/maze.h"

enum { CAPACITY_STEP = 10 * USUAL_ROOM, TURNS = 3 };

static void measure_room(Bench *bench, int players)
{
    Load load = load_arena(players, players);
    bench_section(bench, "room of %d", players);
    load_measure(bench, &load);
}

void case_room16(Bench *bench)
{
    measure_room(bench, USUAL_ROOM);
}

void case_room64(Bench *bench)
{
    measure_room(bench, ROOM_PLAYERS_MAX);
}

void case_idle(Bench *bench)
{
    Path data = bench_folder(bench);
    BenchServer subject = subject_start(&data, NULL);
    clock_sleep_until(clock_now() + SECOND);
    Micros before = process_cpu_time(subject.process);
    clock_sleep_until(clock_now() + bench->seconds * SECOND);
    bench_section(bench, "idle");
    bench_report(bench, "cpu_us_per_second",
                 (double)(process_cpu_time(subject.process) - before) / bench->seconds);
    bench_report(bench, "peak_memory_mib", subject_peak_mib(&subject));
    subject_stop(&subject);
}

static bool measure_on_one_core(Bench *bench, const char *title, int players)
{
    Load load = load_arena(players, USUAL_ROOM);
    load.is_pinned = true;
    bench_section(bench, "%s %d", title, players);
    return load_measure(bench, &load);
}

void case_scale(Bench *bench)
{
    for (int times = 1; times <= WIDE; times *= WIDE) {
        measure_on_one_core(bench, "scale of", 200 * times);
    }
}

void case_capacity(Bench *bench)
{
    bool had_lost_players = bench->has_lost_players;
    int held = 0;
    int too_many = SERVER_PLAYERS_MAX / CAPACITY_STEP + 1;
    while (too_many - held > 1) {
        int tried = (held + too_many) / 2;
        if (measure_on_one_core(bench, "trying", tried * CAPACITY_STEP)) {
            held = tried;
        } else {
            too_many = tried;
        }
    }
    bench->has_lost_players = had_lost_players; // Here, losing some is an answer, not a failure.
    bench_section(bench, "capacity");
    bench_report(bench, "players_on_one_core", held * CAPACITY_STEP);
}

static double measure_transport(Bench *bench, bool uses_websocket, int turn)
{
    Load load = load_arena(500, USUAL_ROOM);
    load.is_pinned = true;
    load.uses_websocket = uses_websocket;
    bench_section(bench, "%d by %s, turn %d", load.players, uses_websocket ? "WebSocket" : "UDP",
                  turn);
    load_measure(bench, &load);
    return bench_figure(bench, "cpu_us_per_player_second");
}

// The machine's speed drifts, so the two take turns.
void case_websocket(Bench *bench)
{
    double udp = 0;
    double websocket = 0;
    for (int turn = 1; turn <= TURNS; turn++) {
        udp += measure_transport(bench, false, turn);
        websocket += measure_transport(bench, true, turn);
    }
    bench_section(bench, "WebSocket against UDP");
    bench_report(bench, "cpu_ratio", websocket / udp);
}

void case_ghosts(Bench *bench)
{
    Path levels = bench_folder(bench);
    for (int times = 1; times <= WIDE; times *= WIDE) {
        MazePlan plan = {
            .side = 64, .lanterns = 30, .dens = min_int(5 * times, PACK_GHOSTS_MAX / 2)};
        maze_save(&levels, "haunt", plan);
        bench_section(bench, "10 coop pairs, %d ghosts each", 2 * plan.dens);
        load_measure(bench, &(Load){20, 2, "coop", "haunt", &levels, .has_brains = true});
    }
}

void case_bots(Bench *bench)
{
    Path levels = bench_folder(bench);
    maze_save(&levels, "maze", (MazePlan){.side = 64, .lanterns = 15, .dens = 3});
    for (int times = 1; times <= WIDE; times *= WIDE) {
        bench_section(bench, "%d rooms of 63 bots", times);
        load_measure(bench,
                     &(Load){times, 1, "versus", "maze", &levels, .fill_to = ROOM_PLAYERS_MAX});
    }
}

void case_solo(Bench *bench)
{
    static const int ROOMS[] = {64, 500};
    for (int i = 0; i < COUNT_OF(ROOMS); i++) {
        bench_section(bench, "%d one-player rooms", ROOMS[i]);
        load_measure(bench, &(Load){ROOMS[i], 1, "coop", .level = ""});
    }
}
