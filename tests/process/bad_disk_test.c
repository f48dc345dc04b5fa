// A real server on a disk that is full, read-only or damaged, and killed while it saves.
#include <linux/capability.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/stat.h>

#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void limit_file_size(const Process *server, rlim_t size)
{
    struct rlimit limit;
    assert_int_equal(prlimit(process_id(server), RLIMIT_FSIZE, NULL, &limit), 0);
    limit.rlim_cur = size < limit.rlim_max ? size : limit.rlim_max;
    assert_int_equal(prlimit(process_id(server), RLIMIT_FSIZE, &limit, NULL), 0);
}

static void a_full_disk_fails_a_save_and_nothing_else(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 0, "banned", "ban", "10.0.0.1", "forever");

    limit_file_size(server, 100);
    EXPECT_CTL(folder, 1, "not banned", "ban", "10.0.0.2", "forever");
    client_free(guest_enter(port, "Ada", "inn"));

    limit_file_size(server, RLIM_INFINITY);
    EXPECT_CTL(folder, 0, "banned", "ban", "10.0.0.3", "forever");
    EXPECT_CTL(folder, 0, "10.0.0.3  -     -    never    -   -\n10.0.0.1", "bans");
    process_stop_server(server);
}

static void a_read_only_folder_still_hosts_games_and_keeps_its_bans(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 0, "banned", "ban", "10.0.0.1", "forever", "from before");
    process_stop_server(server);
    assert_int_equal(chmod(folder->text, 0500), 0);

    server = process_start_server(folder, WORDS("--replays"), &port);
    process_await(server, "ctl cannot reach this server");
    client_free(guest_enter(port, "Ada", "inn"));
    process_type(server, "ban 10.0.0.2 1h\nbans\n");
    process_await(server, "not banned");
    process_await(server, "from before");
    process_stop_server(server);
    assert_int_equal(chmod(folder->text, 0700), 0);
}

static void expect_no_start(const Path *folder, const char *cause)
{
    expect_run(WORDS(GLOAM_SERVER, "--bind=127.0.0.1", "--port=0", "--data-dir", folder->text), 1,
               cause);
}

static void a_first_start_in_a_read_only_folder_names_the_cause(void **state)
{
    const Path *folder = *state;
    assert_int_equal(chmod(folder->text, 0500), 0);
    expect_no_start(folder, "Permission denied");
    assert_int_equal(chmod(folder->text, 0700), 0);
}

static void a_damaged_database_stops_start_up(void **state)
{
    Path file = scratch_write(*state, "gloam.db", "These are my notes, and no kind of database.");
    expect_no_start(*state, "gloam.db: file is not a database");
    expect_run(WORDS("cat", file.text), 0, "These are my notes, and no kind of database.");
}

static void every_ban_shown_as_saved_survives_kill_9(void **state)
{
    const Path *folder = *state;
    int port = 0;
    for (int round = 1; round <= 3; round++) {
        Process *server = process_start_server(folder, NULL, &port);
        for (int i = 1; i <= 100; i++) {
            process_type(server, short_text("ban 10.0.%d.%d 1d\n", round, i).text);
        }
        process_await(server, short_text("banned 10.0.%d.%d ", round, round * 3).text);
        process_signal(server, SIGKILL);
        process_wait(server);

        Process *next = process_start_server(folder, NULL, &port);
        Process *bans =
            process_run(WORDS(GLOAM_SERVER, "ctl", "--data-dir", folder->text, "bans"), 0);
        for (int i = 1; i <= 100; i++) {
            ShortText address = short_text("10.0.%d.%d ", round, i);
            if (strstr(process_output(server), address.text)) {
                assert_contains(process_output(bans), address.text);
            }
        }
        process_free(bans);
        process_stop_server(next);
        process_free(server);
    }
}

int main(void)
{
    // Run as root, our servers would otherwise write to a read-only folder.
    prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE);
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(a_full_disk_fails_a_save_and_nothing_else),
        SCRATCH_TEST(a_read_only_folder_still_hosts_games_and_keeps_its_bans),
        SCRATCH_TEST(a_first_start_in_a_read_only_folder_names_the_cause),
        SCRATCH_TEST(a_damaged_database_stops_start_up),
        SCRATCH_TEST(every_ban_shown_as_saved_survives_kill_9),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
