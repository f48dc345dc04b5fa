#include "tests/bench/load.h"

#include <sched.h>
#include <stdio.h>
#include <string.h>

#include "common/platform/clock.h"

// The players stay this much longer than the measurement, so that it does not cover their leaving.
enum { STAY_SECONDS = 1 };
#define FULL_SNAPSHOT_RATE 29.7

typedef struct {
    Micros at, server_cpu, load_cpu;
    TickCounts ticks;
} Reading;

Load load_arena(int players, int per_room)
{
    return (Load){.players = players, .per_room = per_room, .mode = "versus", .level = "arena"};
}

// A child inherits its parent's cores. With too few, all share the last.
static void move_to_core(const cpu_set_t *allowed, int index)
{
    cpu_set_t chosen;
    CPU_ZERO(&chosen);
    for (int core = 0; core < CPU_SETSIZE && index >= 0; core++) {
        if (CPU_ISSET(core, allowed)) {
            CPU_ZERO(&chosen);
            CPU_SET(core, &chosen);
            index--;
        }
    }
    sched_setaffinity(0, sizeof chosen, &chosen);
}

static Process *start_players(const Bench *bench, const Load *load, int port)
{
    const char *script = load->has_brains ? NULL : "--script";
    return process_start(WORDS(
        GLOAM_BOTS, short_text("%s127.0.0.1:%d", load->uses_websocket ? "ws://" : "", port).text,
        "--json", short_text("--players=%d", load->players).text,
        short_text("--per-room=%d", load->per_room).text,
        short_text("--fill-to=%d", max_int(load->fill_to, 1)).text,
        short_text("--seconds=%d", bench->seconds + STAY_SECONDS).text, "--mode", load->mode,
        "--level", load->level, load->save_runs ? "--resume" : script,
        load->save_runs ? script : NULL));
}

static Reading take_reading(const BenchServer *subject, const Process *players)
{
    Reading reading = {.ticks = subject_ticks(subject)};
    reading.at = clock_now();
    reading.server_cpu = process_cpu_time(subject->process);
    reading.load_cpu = process_cpu_time(players);
    return reading;
}

static bool report_server(Bench *bench, const Load *load, Reading first, Reading last)
{
    double time = (double)(last.at - first.at);
    double core_share = (double)(last.server_cpu - first.server_cpu) / time;
    double ticks = last.ticks.count - first.ticks.count;
    double within_time = (last.ticks.within_time - first.ticks.within_time) / ticks;
    int rooms = (load->players + load->per_room - 1) / load->per_room;
    int players = max_int(load->players, rooms * load->fill_to);
    bench_report(bench, "cpu_us_per_player_second", core_share * SECOND / players);
    bench_report(bench, "server_core_percent", core_share * 100);
    bench_report(bench, "load_core_percent", (double)(last.load_cpu - first.load_cpu) / time * 100);
    bench_report(bench, "tick_mean_ms", (last.ticks.seconds - first.ticks.seconds) / ticks * 1000);
    bench_report(bench, "ticks_within_time_share", within_time);
    bench_report(bench, "ticks_begun_on_time_share",
                 (last.ticks.on_time - first.ticks.on_time) / ticks);
    return within_time >= 0.99;
}

static bool report_players(Bench *bench, Process *players)
{
    bool has_finished = process_wait(players) == 0;
    bench_report(bench, "all_played_to_the_end", has_finished);
    if (!has_finished) {
        bench->has_lost_players = true;
        fputs(process_output(players), stderr);
        return false;
    }
    bench_adopt(bench, process_output(players));
    return process_number_after(players, "\"snapshots_per_player_second\":") >= FULL_SNAPSHOT_RATE;
}

static bool watch(Bench *bench, const Load *load, BenchServer *subject, Process *players)
{
    // Its first line says either that all are playing, or why not.
    if (strncmp(process_await(players, "gloam-bots: "), "all ", 4) != 0) {
        return report_players(bench, players);
    }
    Reading first = take_reading(subject, players);
    if (load->meanwhile) {
        load->meanwhile(bench, subject);
    }
    clock_sleep_until(first.at + bench->seconds * SECOND);
    bool has_kept_time = report_server(bench, load, first, take_reading(subject, players));
    bench_report(bench, "peak_memory_mib", subject_peak_mib(subject));
    return report_players(bench, players) && has_kept_time;
}

bool load_measure(Bench *bench, const Load *load)
{
    cpu_set_t allowed;
    sched_getaffinity(0, sizeof allowed, &allowed);
    if (load->is_pinned) {
        move_to_core(&allowed, 0);
    }
    Path data = bench_folder(bench);
    if (load->save_runs) {
        load->save_runs(&data);
    }
    BenchServer subject = subject_start(&data, load->levels);
    if (load->is_pinned) {
        move_to_core(&allowed, 1);
    }
    Process *players = start_players(bench, load, subject.port);
    sched_setaffinity(0, sizeof allowed, &allowed);

    bool has_held = watch(bench, load, &subject, players);
    process_free(players);
    subject_stop(&subject);
    return has_held;
}
