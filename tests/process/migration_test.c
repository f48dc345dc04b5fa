// A database from 0.1.0 whose upgrade is cut short by SIGKILL, at each of its writes in turn.
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "server/store/database.h"
#include "tests/process/expect.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define FIXTURE SOURCE_DIR "/tests/fixtures/0.1.0/" DATABASE_NAME
#define SCORES                                                                             \
    "SELECT group_concat(format('%d %s %d %s %d %d %d %d', id, mode, team_size, initials," \
    " score, stage, day, had_bots)) FROM (SELECT * FROM scores ORDER BY id)"
#define BANS(table)                                                              \
    "SELECT group_concat(format('%s %s %s %d', address, name, reason, expires))" \
    " FROM (SELECT * FROM " table " ORDER BY address)"

enum { FILE_BYTES_MAX = 1 << 20 };

// Global, because SQLite gives its system calls no context.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static int writes_left;

static ssize_t write_or_die(int descriptor, const void *bytes, size_t size, off_t at)
{
    if (writes_left-- == 0) {
        raise(SIGKILL);
    }
    return pwrite(descriptor, bytes, size, at);
}

// Returns whether it was killed.
static bool upgrade_with(const Path *folder, int writes)
{
    pid_t child = fork();
    if (child == 0) {
        writes_left = writes;
        sqlite3_vfs *system = sqlite3_vfs_find(NULL);
        system->xSetSystemCall(system, "pwrite64", (sqlite3_syscall_ptr)write_or_die);
        system->xSetSystemCall(system, "pwrite", (sqlite3_syscall_ptr)write_or_die);
        _exit(database_open(folder->text, &(Error){0}) ? 0 : 1);
    }
    int status = 0;
    assert_int_equal(waitpid(child, &status, 0), child);
    assert_true(status == 0 || (WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL));
    return status != 0;
}

static Error answer(sqlite3 *database, const char *sql)
{
    Error text;
    sqlite3_stmt *query = database_prepare(database, sql);
    assert_int_equal(sqlite3_step(query), SQLITE_ROW);
    database_text(query, 0, text.text, sizeof text.text);
    sqlite3_finalize(query);
    return text;
}

static void every_score_and_ban_survives_a_kill_at_any_write(void **state)
{
    const Path *folder = *state;
    Path path = path_join(folder->text, DATABASE_NAME);
    size_t size = 0;
    Error error;
    char *old = file_read(FIXTURE, FILE_BYTES_MAX, &size, &error);
    assert_true(file_write(path.text, old, size, 0600, &error));
    sqlite3 *database = NULL;
    assert_int_equal(sqlite3_open(path.text, &database), SQLITE_OK);
    Error scores = answer(database, SCORES);
    Error bans = answer(database, BANS("bans"));
    sqlite3_close(database);

    int half_written = 0;
    for (int writes = 0; upgrade_with(folder, writes); writes++) {
        size_t left_size = 0;
        char *left = file_read(path.text, FILE_BYTES_MAX, &left_size, &error);
        bool is_half_written = left_size != size || memcmp(left, old, size) != 0;
        free(left);
        if (is_half_written && half_written++ == 1) {
            int port = 0;
            Process *server = process_start_server(folder, NULL, &port);
            EXPECT_CTL(folder, 0, "192.0.2.7     Zoë", "bans");
            process_stop_server(server);
        }
        database = database_open(folder->text, &error);
        assert_non_null(database);
        assert_string_equal(answer(database, "PRAGMA integrity_check").text, "ok");
        assert_string_equal(answer(database, SCORES).text, scores.text);
        assert_string_equal(answer(database, BANS("sanctions")).text, bans.text);
        sqlite3_close(database);
        assert_true(file_write(path.text, old, size, 0600, &error));
    }
    print_message("killed with the database half written %d times\n", half_written);
    assert_true(half_written > 1);
    free(old);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(every_score_and_ban_survives_a_kill_at_any_write),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
