// gloam-bench: what the game costs a host, and how long its users wait.
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "common/config/option.h"
#include "tests/bench/cases/cases.h"
#include "tests/support/scratch.h"

enum { SECONDS_USUAL = 15, SECONDS_LEAST = 3, SECONDS_MAX = 600, BAD_USAGE = 2 };

static const struct {
    const char *name;
    void (*run)(Bench *bench);
    bool is_quick;
    const char *about;
} CASES[] = {
    {"room16", case_room16, true, "one room of 16: CPU, bytes and memory"},
    {"room64", case_room64, true, "one room of 64"},
    {"start", case_start, true, "the server's start-up, with up to 200 levels of a host's own"},
    {"floor", case_floor, false, "the datagrams and the cipher of those rooms, with no game"},
    {"idle", case_idle, false, "a server with nobody on it"},
    {"scale", case_scale, false, "200 and 2,000 players, in rooms of 16, on one core"},
    {"capacity", case_capacity, false, "the most players that one core holds"},
    {"websocket", case_websocket, false, "500 players by UDP, then by WebSocket"},
    {"ghosts", case_ghosts, false, "coop with 10 ghosts a room, and with the most allowed"},
    {"bots", case_bots, false, "1 and 10 rooms full of the server's bots"},
    {"solo", case_solo, false, "64 and 500 one-player rooms"},
    {"people", case_people, false,
     "a person in co-op and late in the Long Night, against the arena"},
    {"meet", case_meet, false, "a meeting point with 10,000 registered hosts"},
    {"level", case_level, false, "checking, joining and playing levels of up to 256 x 256"},
    {"busy", case_busy, false, "metrics, queries and joining beside 200 and 2,000 players"},
    {"replay", case_replay, false, "opening and seeking in 3 and 30 minutes"},
    {"scores", case_scores, false, "high scores, with up to a million rows"},
    {"client", case_client, false, "the client's start-up and frame"},
    {"link", case_link, false, "commands, corrections and swings over bad links"},
    {"far", case_far, false, "bytes for rooms of 16 and 64 at a round trip of 100 ms"},
    {"slow", case_slow, false, "one player of 64 on a link of 64 kbit/s, then of 32"},
    {"outage", case_outage, false, "coming back after 20 s without a link"},
};

static void print_usage(void)
{
    printf("usage: gloam-bench [--json] [--seconds S] [all | CASE...]\n"
           "Measures the real programs on loopback. Run it on a machine that is otherwise idle.\n"
           "\n"
           "  --json        report as one JSON object rather than as a table\n"
           "  --seconds S   how long each load is measured (%d)\n"
           "\n"
           "Cases; those with a star run when none is named:\n",
           SECONDS_USUAL);
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        printf("  %c %-10s %s\n", CASES[i].is_quick ? '*' : ' ', CASES[i].name, CASES[i].about);
    }
    puts("\nExits 1 if a case could not be run or lost players, and 2 on bad usage.");
}

static bool choose_case(const char *name, bool *chosen, Error *error)
{
    bool is_known = false;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (strcmp(name, CASES[i].name) == 0 || strcmp(name, "all") == 0) {
            chosen[i] = is_known = true;
        }
    }
    return is_known || error_set(error, "there is no case \"%s\"", name);
}

typedef struct {
    Bench bench;
    bool wants_help;
} BenchFlags;

static const Option FLAGS[] = {
    {"json", &FLAG_KIND, MEMBER(BenchFlags, bench.is_json)},
    {"seconds", &SECONDS_KIND, MEMBER(BenchFlags, bench.seconds), SECONDS_LEAST, SECONDS_MAX},
    {"help", &FLAG_KIND, MEMBER(BenchFlags, wants_help)},
};

static bool read_arguments(const char **words, Bench *bench, bool *chosen, Error *error)
{
    BenchFlags flags = {.bench = *bench};
    if (!options_read_flags(OPTION_TABLE(FLAGS), words, words, &flags, error)) {
        return false;
    }
    *bench = flags.bench;
    if (flags.wants_help) {
        print_usage();
        exit(0);
    }
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        chosen[i] = !words[0] && CASES[i].is_quick;
    }
    for (; *words; words++) {
        if (!choose_case(*words, chosen, error)) {
            return false;
        }
    }
    return true;
}

// A case that fails ends the program from where it is.
static void remove_scratch(int status, void *scratch)
{
    (void)status;
    scratch_teardown(&scratch);
}

int main(int argc, char **argv)
{
    Bench bench = {.seconds = SECONDS_USUAL};
    bool chosen[COUNT_OF(CASES)] = {0};
    Error error;
    if (!read_arguments((void *)(argv + (argc > 0)), &bench, chosen, &error)) {
        fprintf(stderr, "gloam-bench: %s\nTry gloam-bench --help.\n", error.text);
        return BAD_USAGE;
    }
    void *scratch;
    bench_require(scratch_setup(&scratch) == 0, &(Error){"cannot make a temporary folder"});
    on_exit(remove_scratch, scratch);
    bench.scratch = scratch;
    bench.report = cJSON_CreateObject();

    for (int i = 0; i < COUNT_OF(CASES); i++) {
        if (chosen[i]) {
            CASES[i].run(&bench);
        }
    }
    if (bench.is_json) {
        char *json = cJSON_Print(bench.report);
        puts(json);
        free(json);
    }
    cJSON_Delete(bench.report);
    return bench.has_lost_players;
}
