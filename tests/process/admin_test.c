// The administrator's commands, on a real server with real players.
#include <signal.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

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
    EXPECT_CTL(folder, 2, "--folder: no such option", "stop", "--folder", "elsewhere");
    EXPECT_CTL(folder, 1, "minutes or months", "ban", "10.0.0.1", "1M");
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
    EXPECT_CTL(folder, 0, "1 dropped", "ban", "Moth", "1h30m", "it's", "snuffing");
    guest_expect_farewell(guest, "it's snuffing");
    process_free(server);

    server = process_start_server(folder, NULL, &port);
    guest_expect_farewell(guest_connect(port, "Other", NULL),
                          "banned from this server for 90 minutes");
    EXPECT_CTL(folder, 0, "127.0.0.1  Moth", "bans");
    EXPECT_CTL(folder, 0, "unbanned Moth", "unban", "moth");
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

static void of_servers_that_share_a_folder_only_the_one_meant_stops(void **state)
{
    const Path *folder = *state;
    Path file = scratch_write(folder, "test.json", "{\"name\": \"Second\"}");
    int port = 0;
    Process *first = process_start_server(folder, WORDS("--name=First"), &port);
    ShortText first_port = short_text("--port=%d", port);
    EXPECT_CTL(folder, 1, "that server is not running", "--config", file.text, "stop");
    Process *second = process_start_server(folder, WORDS("--config", file.text), &port);

    EXPECT_CTL(folder, 1, "say which server you mean", "stop");
    EXPECT_CTL(folder, 0, "First", "status", first_port.text);
    EXPECT_CTL(folder, 0, "stopping", "--config", path_join(folder->text, "./test.json").text,
               "stop");

    assert_int_equal(process_wait(second), 0);
    process_free(second);
    EXPECT_CTL(folder, 0, "First", "status");
    process_stop_server(first);
}

static void ctl_reaches_a_server_whose_settings_no_longer_load(void **state)
{
    static const char *const BROKEN[] = {
        "{\"data_dir\": \"data\", \"mot\": \"\"}",
        "{\"name\": \"Open,\n// \"data_dir\": \"old\"\n\"data_dir\": \"data\"",
        "{\"data_dri\": \"data\"}",
        "{\"data_dir\": \"data\", \"password_file\": \"missing\"}",
    };
    const Path *folder = *state;
    Path file = scratch_write(folder, "server.json", "{\"name\": \"Inn\"}");
    Path data = path_join(folder->text, "data");
    int port = 0;
    Process *server = process_start_server(&data, WORDS("--config", file.text), &port);
    for (int i = 0; i < COUNT_OF(BROKEN); i++) {
        scratch_write(folder, "server.json", BROKEN[i]);
        expect_run(WORDS(GLOAM_SERVER, "ctl", "--config", file.text, "status"), 0, "Inn");
    }
    // As systemd's ExecReload does, which has the service's variables but not its credentials.
    expect_run(WORDS("env", "GLOAM_PASSWORD_FILE=/missing", GLOAM_SERVER, "ctl", "--data-dir",
                     data.text, "status"),
               0, "Inn");
    process_stop_server(server);
}

static void text_is_text_whatever_dashes_it_has(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, NULL, &port);
    EXPECT_CTL(folder, 0, "said: --- back soon\n", "say", "--- back soon");
    EXPECT_CTL(folder, 0, "said: --back -- soon -h\n", "say", "--back", "--", "soon", "-h");
    EXPECT_CTL(folder, 0, "said: --port 5 is next\n", "say", "--port 5 is next");
    EXPECT_CTL(folder, 0, "said: --help\n", "say", "--", "--help");
    EXPECT_CTL(folder, 1, "nobody here is \"--Moth--\"", "kick", "--Moth--");
    process_stop_server(server);
}

static void a_reload_names_a_broken_level_and_fails(void **state)
{
    const Path *folder = *state;
    Path level = path_join(folder->text, "mine.tmj");
    assert_int_equal(symlink(SOURCE_DIR "/data/levels/arena.tmj", level.text), 0);
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--levels-dir", folder->text), &port);
    EXPECT_CTL(folder, 0, "reloaded", "reload");

    assert_int_equal(unlink(level.text), 0);
    scratch_write(folder, "mine.tmj", "{\n oops");
    EXPECT_CTL(folder, 1, "mine.tmj: line 2", "reload");
    process_stop_server(server);
}

static void a_supervised_server_asks_to_be_restarted_after_a_drain(void **state)
{
    const Path *folder = *state;
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--restart-after-drain"), &port);
    EXPECT_CTL(folder, 0, "the server restarts", "drain");
    assert_int_equal(process_wait(server), 75);
    process_free(server);
    process_stop_server(process_start_server(folder, WORDS("--restart-after-drain"), &port));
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
        SCRATCH_TEST(of_servers_that_share_a_folder_only_the_one_meant_stops),
        SCRATCH_TEST(ctl_reaches_a_server_whose_settings_no_longer_load),
        SCRATCH_TEST(text_is_text_whatever_dashes_it_has),
        SCRATCH_TEST(a_reload_names_a_broken_level_and_fails),
        SCRATCH_TEST(a_supervised_server_asks_to_be_restarted_after_a_drain),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
