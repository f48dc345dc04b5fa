// Restarts of a real server, by command and by signal, with real players who come back.
#include <signal.h>
#include <sys/stat.h>

#include "common/defs/mode.h"
#include "server/store/checkpoint_file.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static Process *start_at(const Path *folder, int port, const char *flag)
{
    Process *server =
        process_start(WORDS(GLOAM_SERVER, "--bind=127.0.0.1", short_text("--port=%d", port).text,
                            "--data-dir", folder->text, flag));
    process_await(server, "is listening");
    return server;
}

static Path checkpoint_of(const Path *folder, int port)
{
    return path_join(folder->text, short_text("restart-%d.json", port).text);
}

static void after_sigterm_the_next_server_has_the_room(void **state)
{
    const Path *folder = *state;
    int port = process_free_tcp_port();
    Process *server = start_at(folder, port, NULL);
    Client *guest = guest_connect(port, "Ада \"<b>", NULL);
    client_join(guest, &(JoinRequest){JOIN_NAMED, "den", " m\\oth ", .mode = MODE_TILT});
    guest_await_state(guest, CLIENT_IN_ROOM);

    process_signal(server, SIGTERM);
    guest_await_state(guest, CLIENT_RECONNECTING);
    assert_true(client_problem(guest)->is_restart);
    assert_int_equal(process_wait(server), 0);
    process_free(server);
    struct stat info;
    assert_int_equal(stat(checkpoint_of(folder, port).text, &info), 0);
    assert_int_equal(info.st_mode & 077, 0);

    server = start_at(folder, port, NULL);
    guest_await_chat(guest, "The server has restarted.");
    assert_int_equal(client_room(guest)->summary.mode, MODE_TILT);
    assert_string_equal(client_roster(guest)->members[client_room(guest)->you].name, "Ада \"<b>");
    assert_false(file_exists(checkpoint_of(folder, port).text));

    Client *friend = guest_connect(port, "Bo", NULL);
    client_join(friend, &(JoinRequest){JOIN_NAMED, "den", " m\\oth ", .mode = ANY_MODE});
    guest_await_state(friend, CLIENT_IN_ROOM);
    assert_int_equal(client_room(friend)->summary.people, 2);
    assert_true(client_room(friend)->summary.has_password);
    client_free(friend);
    client_free(guest);
    process_stop_server(server);
}

static void the_command_warns_and_then_starts_the_program_again(void **state)
{
    const Path *folder = *state;
    int port = process_free_tcp_port();
    Process *server = start_at(folder, port, NULL);
    Client *guest = guest_enter(port, "Ada", "den");
    EXPECT_CTL(folder, 1, "expected a time", "restart", "soon");
    EXPECT_CTL(folder, 0, "restarting in 1 s", "restart", "1s", "New", "levels!");
    guest_await_chat(guest, "back in your room. New levels!");
    guest_await_chat(guest, "The server has restarted.");
    process_await(server, "holding 1 of 1 places");

    EXPECT_CTL(folder, 0, "restarting in 3600 s", "restart", "1h");
    EXPECT_CTL(folder, 0, "stopping", "stop");
    guest_expect_farewell(guest, "shutting down");
    assert_int_equal(process_wait(server), 0);
    process_free(server);
}

static void under_a_supervisor_it_exits_with_75(void **state)
{
    const Path *folder = *state;
    static const char *const COMMANDS[][2] = {{"restart", "now"}, {"drain"}};
    int port = process_free_tcp_port();
    Process *server = start_at(folder, port, "--restart-after-drain");
    Client *guest = guest_enter(port, "Ada", "den");
    for (int i = 0; i < COUNT_OF(COMMANDS); i++) {
        EXPECT_CTL(folder, 0, "restart", COMMANDS[i][0], COMMANDS[i][1]);
        guest_await_state(guest, CLIENT_RECONNECTING);
        assert_int_equal(process_wait(server), 75);
        process_free(server);
        server = start_at(folder, port, "--restart-after-drain");
        guest_await_chat(guest, "The server has restarted.");
    }
    client_free(guest);
    process_stop_server(server);
}

static void a_stale_or_damaged_checkpoint_holds_nothing(void **state)
{
    static const char SOUND[] = "{\"saved\": 1000, \"rooms\": [{}], \"places\": [{\"room\": 0}]}";
    const Path *folder = *state;
    Checkpoint checkpoint;
    Error error;
    assert_true(checkpoint_take(scratch_write(folder, "a", SOUND).text, &checkpoint, 1010, &error));
    assert_int_equal(checkpoint.place_count, 1);
    checkpoint_free(&checkpoint);
    assert_true(checkpoint_take(scratch_write(folder, "a", SOUND).text, &checkpoint, 2000, &error));
    assert_int_equal(checkpoint.place_count, 0);

    int port = process_free_tcp_port();
    scratch_write(folder, path_name(checkpoint_of(folder, port).text),
                  "{\"saved\": 99999999999, \"rooms\": [], \"places\": [{\"room\": 0}]}");
    Process *server = start_at(folder, port, NULL);
    process_await(server, "there is no such room");
    EXPECT_CTL(folder, 0, "\"players\":0,", "status", "--json");
    process_stop_server(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(after_sigterm_the_next_server_has_the_room),
        SCRATCH_TEST(the_command_warns_and_then_starts_the_program_again),
        SCRATCH_TEST(under_a_supervisor_it_exits_with_75),
        SCRATCH_TEST(a_stale_or_damaged_checkpoint_holds_nothing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
