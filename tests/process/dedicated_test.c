// `gloam-server` as a process: how it starts, sleeps and stops, whatever its streams are.
#include <glob.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#include "common/platform/clock.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define EXAMPLE "--config=" SOURCE_DIR "/server/deploy/example.json"

TEST(help_version_and_bad_usage_end_at_once)
{
    expect_run(WORDS(GLOAM_SERVER, "--help"), 0, "--max-players N");
    expect_run(WORDS(GLOAM_SERVER, "--version"), 0, "gloam-server " GLOAM_VERSION);
    expect_run(WORDS(GLOAM_SERVER, "--port=7", "--print-config"), 0, "\"port\":\t7,");
    expect_run(WORDS(GLOAM_SERVER, "--prot", "7"), 2, "the nearest is --port");
    expect_run(WORDS(GLOAM_SERVER, "ctl"), 2, "usage: gloam-server ctl");
}

static void a_taken_port_or_a_missing_level_stops_start_up(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    ShortText taken = short_text("%d", port);
    expect_run(
        WORDS(GLOAM_SERVER, "--bind=127.0.0.1", "--data-dir", folder->text, "--port", taken.text),
        1, "(see --port");
    expect_run(WORDS(GLOAM_SERVER, "--bind=127.0.0.1", "--data-dir", folder->text, "--port=0",
                     "--rooms=[{\"name\":\"a\",\"levels\":[\"nowhere\"]}]"),
               2, "room 1: levels: there is no level called \"nowhere\"");
    expect_run(WORDS(GLOAM_SERVER, "--print-config",
                     "--rooms=[{\"name\":\"a\",\"levels\":[\"nowhere\"]}]"),
               2, "there is no level called");
    process_stop_server(server);
}

static void an_interrupt_tells_the_players_why(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, NULL, &port);
    process_await(server, short_text("to join from this machine: gloam 127.0.0.1:%d", port).text);
    Client *guest = guest_enter(port, "Ada", "inn");

    process_signal(server, SIGINT);
    guest_expect_farewell(guest, "shutting down");
    assert_int_equal(process_wait(server), 0);
    process_free(server);
}

static long number_after(const char *status, const char *label)
{
    return strtol(strstr(status, label) + strlen(label), NULL, 10);
}

// Adds a thread's wake-ups, and returns whether it sleeps now.
static bool inspect_thread(const char *path, pid_t main_thread, long *wake_ups)
{
    Error error;
    size_t size = 0;
    char *status = file_read(path, 1 << 16, &size, &error);
    // Every thread that the server starts has a name of its own.
    bool is_a_sanitizers =
        strstr(status, "Name:\tgloam-server") && number_after(status, "\nPid:") != main_thread;
    bool sleeps = is_a_sanitizers || strstr(status, "State:\tS");
    *wake_ups += is_a_sanitizers ? 0 : number_after(status, "\nvoluntary_ctxt_switches:");
    free(status);
    return sleeps;
}

static bool is_asleep(const Process *server, long *wake_ups)
{
    glob_t threads;
    ShortText pattern = short_text("/proc/%d/task/*/status", process_id(server));
    assert_int_equal(glob(pattern.text, 0, NULL, &threads), 0);
    size_t asleep = 0;
    *wake_ups = 0;
    for (size_t i = 0; i < threads.gl_pathc; i++) {
        asleep += inspect_thread(threads.gl_pathv[i], process_id(server), wake_ups);
    }
    bool are_all_asleep = asleep == threads.gl_pathc;
    globfree(&threads);
    return are_all_asleep;
}

static void await_sleep(const Process *server)
{
    long before = -1;
    long wake_ups = 0;
    for (int tries = 0; !is_asleep(server, &wake_ups) || wake_ups != before; tries++) {
        assert_in_range(tries, 0, 40);
        before = wake_ups;
        clock_sleep_until(clock_now() + 300 * MILLISECOND);
    }
}

static void a_server_never_wakes_while_its_standing_rooms_are_empty(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, WORDS(EXAMPLE), &port);
    await_sleep(server);
    client_free(guest_enter(port, "Ada", "Arena"));
    await_sleep(server);
    process_stop_server(server);
}

static void a_stalled_server_skips_ahead_and_plays_on(void **state)
{
    int port = 0;
    Process *server = process_start_server(*state, NULL, &port);
    Client *guest = guest_enter(port, "Ada", "inn");
    process_signal(server, SIGSTOP);
    clock_sleep_until(clock_now() + 400 * MILLISECOND);
    process_signal(server, SIGCONT);

    process_await(server, "skipping ahead");
    process_type(server, "say still here\n");
    guest_await_chat(guest, "still here");
    client_free(guest);
    process_stop_server(server);
}

// The script's $0 is the server, and $1 its folder.
static Process *start_through(const char *script, const Path *folder)
{
    Process *server = process_start(WORDS("bash", "-c", script, GLOAM_SERVER, folder->text));
    Path socket = path_join(folder->text, "admin.sock");
    for (int tries = 0; !file_exists(socket.text); tries++) {
        assert_in_range(tries, 0, 3000);
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
    return server;
}

#define SERVE "exec \"$0\" --bind 127.0.0.1 --port 0 --data-dir \"$1\" "

static void closed_or_empty_streams_do_no_harm(void **state)
{
    static const char *const SCRIPTS[] = {SERVE "<&- >&-", SERVE "</dev/null > >(true)"};
    const Path *folder = *state;
    for (int i = 0; i < COUNT_OF(SCRIPTS); i++) {
        Process *server = start_through(SCRIPTS[i], folder);
        EXPECT_CTL(folder, 0, "said", "say", "this is logged");
        await_sleep(server);
        process_stop_server(server);
    }
}

static void a_log_that_nobody_reads_holds_nothing_up(void **state)
{
    const Path *folder = *state;
    Process *server = start_through(
        "mkfifo \"$1/unread\" && " SERVE "1<>\"$1/unread\" < <(yes help | head -n 2000)", folder);
    await_sleep(server);
    EXPECT_CTL(folder, 0, "\"players\":0", "status", "--json");
    process_stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(help_version_and_bad_usage_end_at_once),
        SCRATCH_TEST(a_taken_port_or_a_missing_level_stops_start_up),
        SCRATCH_TEST(an_interrupt_tells_the_players_why),
        SCRATCH_TEST(a_server_never_wakes_while_its_standing_rooms_are_empty),
        SCRATCH_TEST(a_stalled_server_skips_ahead_and_plays_on),
        SCRATCH_TEST(closed_or_empty_streams_do_no_harm),
        SCRATCH_TEST(a_log_that_nobody_reads_holds_nothing_up),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
