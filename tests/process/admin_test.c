// The administrator's commands, on a real server with real players.
#include <signal.h>
#include <string.h>
#include <sys/stat.h>

#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

static void stdin_and_ctl_take_the_same_commands(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *guest = guest_enter(port, "Old Moth", "inn");

    EXPECT_CTL(folder, 0, "\"players\":1,", "status", "--json");
    EXPECT_CTL(folder, 0, "Old Moth  inn", "players");
    EXPECT_CTL(folder, 0, "\"name\":\"inn\",\"mode\":\"coop\"", "rooms", "--json");
    EXPECT_CTL(folder, 0, "muted Old Moth", "mute", "old moth");
    EXPECT_CTL(folder, 0, "\"muted\":true", "players", "--json");

    process_type(server, "\r\nUNMUTE \"Old Moth\"\r\nsay don't say \"100%s\"\n");
    guest_await_chat(guest, "don't say \"100%s\"");
    EXPECT_CTL(folder, 0, "\"muted\":false", "players", "--json");

    EXPECT_CTL(folder, 0, "inn changes to coop-3", "level", "inn", "coop-3");
    process_type(server, "kick \"Old Moth\" too near the flame\nstop\n");
    guest_expect_farewell(guest, "too near the flame");
    assert_int_equal(process_wait(server), 0);
    process_free(server);
}

static void a_bad_command_says_why_and_changes_nothing(void **state)
{
    const Path *folder = *state;
    EXPECT_CTL(folder, 1, "no server is running in", "status");
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 2, "no such command", "dance");
    EXPECT_CTL(folder, 2, "the nearest is --data-dir", "stop", "--data-dri", "elsewhere");
    EXPECT_CTL(folder, 2, "usage: ban PLAYER|ADDRESS TIME", "ban", "10.0.0.1");
    EXPECT_CTL(folder, 1, "expected a time", "ban", "10.0.0.1", "5", "minutes");
    EXPECT_CTL(folder, 1, "nobody here is \"Ada\"", "kick", "Ada");
    EXPECT_CTL(folder, 1, "is not banned", "unban", "10.0.0.1");
    EXPECT_CTL(folder, 1, "expected one line", "say", "\x1B[2J");
    EXPECT_CTL(folder, 1, "nowhere", "level", "nowhere", "arena");
    EXPECT_CTL(folder, 0, "none", "bans");

    char flood[3000] = "stop ";
    memset(flood + strlen(flood), 'x', sizeof flood - strlen(flood) - 1);
    EXPECT_CTL(folder, 1, "limited to", "say", flood);
    process_type(server, flood);
    process_type(server, "\nstatus\n");
    process_await(server, "limited to 2048 bytes");
    process_await(server, "draining        no");
    process_stop_server(server);
}

static void a_ban_drops_the_player_and_outlives_the_server(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *guest = guest_enter(port, "Moth", "inn");
    EXPECT_CTL(folder, 0, "1 dropped", "ban", "Moth", "7d", "it's", "snuffing");
    guest_expect_farewell(guest, "it's snuffing");
    process_free(server);

    server = process_start_server(folder, NULL, &port);
    guest_expect_farewell(guest_connect(port, "Other", NULL), "banned from this server until 2");
    EXPECT_CTL(folder, 0, "127.0.0.1  Moth", "bans");
    EXPECT_CTL(folder, 0, "unbanned 127.0.0.1", "unban", "moth");
    client_free(guest_enter(port, "Moth", "inn"));
    process_stop_server(server);
}

static void a_failed_reload_keeps_the_old_settings(void **state)
{
    const Path *folder = *state;
    Path file = scratch_write(folder, "server.json", "{\"name\": \"First\"}");
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--config", file.text), &port);

    scratch_write(folder, "server.json", "{\"name\": \"Second\", \"mot\": \"\"}");
    EXPECT_CTL(folder, 1, "the nearest is motd", "reload");
    scratch_write(folder, "server.json", "{\"name\": \"Second\", \"levels_dir\": \"missing\"}");
    EXPECT_CTL(folder, 1, "the old settings stay", "reload");
    EXPECT_CTL(folder, 0, "First", "status");

    scratch_write(folder, "server.json",
                  "{\"name\": \"Third\", \"motd\": \"Hello\", \"max_players\": 3,"
                  " \"rooms\": [{\"name\": \"Snug\"}]}");
    process_signal(server, SIGHUP);
    process_await(server, "reloaded; restart to change max_players");
    EXPECT_CTL(folder, 0, "Snug", "rooms");
    Client *guest = guest_enter(port, "Ada", "Snug");
    assert_string_equal(client_server(guest)->name, "Third");
    assert_string_equal(client_server(guest)->motd, "Hello");
    client_free(guest);
    process_stop_server(server);
}

static void a_draining_server_refuses_newcomers_and_exits_when_empty(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    Client *guest = guest_enter(port, "Ada", "inn");
    EXPECT_CTL(folder, 0, "draining", "drain");
    guest_expect_farewell(guest_connect(port, "Late", NULL), "");
    EXPECT_CTL(folder, 0, "\"players\":1,", "status", "--json");

    client_free(guest);
    assert_int_equal(process_wait(server), 0);
    process_free(server);
}

static void the_socket_is_its_owners_alone_however_long_its_path(void **state)
{
    Path folder = *(Path *)*state;
    for (int i = 0; i < 8; i++) {
        folder = path_join(folder.text, "a folder with a fairly long name");
    }
    mode_t mask = umask(0);
    int port = 0;
    Process *server = process_start_server(&folder, NULL, &port);
    umask(mask);

    struct stat socket;
    assert_int_equal(stat(path_join(folder.text, "admin.sock").text, &socket), 0);
    assert_int_equal(socket.st_mode & ALLPERMS, 0600);
    EXPECT_CTL(&folder, 0, "Gloam server", "status");
    process_stop_server(server);
}

static void a_second_server_leaves_the_first_its_socket(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *first = process_start_server(folder, WORDS("--name=First"), &port);
    Process *second = process_start_server(folder, WORDS("--name=Second"), &port);
    process_await(second, "give each its own --data-dir");
    process_stop_server(second);
    expect_run(WORDS(GLOAM_SERVER, "ctl", "status", "--data-dir", folder->text), 0, "First");
    process_stop_server(first);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(stdin_and_ctl_take_the_same_commands),
        SCRATCH_TEST(a_bad_command_says_why_and_changes_nothing),
        SCRATCH_TEST(a_ban_drops_the_player_and_outlives_the_server),
        SCRATCH_TEST(a_failed_reload_keeps_the_old_settings),
        SCRATCH_TEST(a_draining_server_refuses_newcomers_and_exits_when_empty),
        SCRATCH_TEST(the_socket_is_its_owners_alone_however_long_its_path),
        SCRATCH_TEST(a_second_server_leaves_the_first_its_socket),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
