// A real server as outside tools see it: curl for metrics and health, quakestat for queries.
#include <stdlib.h>
#include <string.h>

#include "protocol/transport/address.h"
#include "server/host/host.h"
#include "server/host/levels.h"
#include "tests/process/expect.h"
#include "tests/support/guest.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

#define CURL "curl", "--silent", "--include", "--noproxy", "*"

static void health_and_metrics_follow_the_server(void **state)
{
    int port = 0;
    int http_port = process_free_tcp_port();
    ShortText flag = short_text("--metrics-port=%d", http_port);
    ShortText health = short_text("http://127.0.0.1:%d/healthz", http_port);
    ShortText metrics = short_text("http://127.0.0.1:%d/metrics", http_port);
    Process *server = process_start_server(*state, WORDS(flag.text, "--max-players=1"), &port);

    expect_run(WORDS(CURL, health.text), 0, "200 OK");
    expect_run(WORDS(CURL, "--data", "x", health.text), 0, "405 Method");
    expect_run(WORDS(CURL, short_text("http://127.0.0.1:%d/", http_port).text), 0, "404 Not Found");
    expect_run(WORDS(CURL, metrics.text), 0, "gloam_tick_duration_seconds_count 0\n");

    Client *guest = guest_enter(port, "Ada", "inn");
    guest_expect_farewell(guest_connect(port, "Bo", NULL), "full");
    Process *page = process_run(WORDS(CURL, metrics.text), 0);
    assert_contains(process_output(page), "\ngloam_players 1\n");
    assert_contains(process_output(page), "\ngloam_rooms 1\n");
    assert_contains(process_output(page), "{layer=\"game\",reason=\"full\"} 1\n");
    assert_null(strstr(process_output(page), "gloam_sent_bytes_total 0\n"));
    assert_null(strstr(process_output(page), "gloam_tick_lateness_seconds_count 0\n"));
    process_free(page);
    client_free(guest);

    expect_run(WORDS(GLOAM_SERVER, "--bind=127.0.0.1", "--port=0", "--data-dir",
                     ((Path *)*state)->text, flag.text),
               1, "Address already in use");
    process_stop_server(server);
}

static void quakestat_lists_the_server_its_players_and_its_rules(void **state)
{
    int port = 0;
    Process *server = process_start_server(
        *state, WORDS("--config=" SOURCE_DIR "/server/deploy/example.json"), &port);
    Client *guest = guest_enter(port, "Ada", "Together");
    while (!client_level(guest)) {
        guest_step(guest);
    }

    ShortText address = short_text("127.0.0.1:%d", port);
    Process *list =
        process_run(WORDS("quakestat", "-P", "-R", "-raw", ",", "-a2s", address.text), 0);
    assert_contains(process_output(list), ",The Lantern Inn,coop-1,64,2,");
    assert_contains(process_output(list), "\nAda,");
    assert_contains(process_output(list), "\n[bot] ");
    assert_contains(process_output(list), "snapshot_rate=30");
    process_free(list);
    client_free(guest);
    process_stop_server(server);
}

static bool query_shows(int port, const char *name)
{
    ShortText address = short_text("127.0.0.1:%d", port);
    Process *list =
        process_run(WORDS("quakestat", "-P", "-R", "-raw", ",", "-a2s", address.text), 0);
    assert_contains(process_output(list), "snapshot_rate=");
    bool is_shown = strstr(process_output(list), name);
    process_free(list);
    return is_shown;
}

static void queries_name_only_those_whom_anyone_could_join(void **state)
{
    const Path *folder = *state;
    Path file = scratch_write(folder, "server.json", "{\"rooms\": [{\"name\": \"Open\"}]}");
    int port = 0;
    Process *server = process_start_server(folder, WORDS("--config", file.text), &port);
    Client *guests[] = {guest_enter(port, "Ada", "Open"), guest_enter(port, "Hermit", "Hideout")};
    assert_true(query_shows(port, "Ada"));
    assert_false(query_shows(port, "Hermit") || query_shows(port, "Hideout"));

    scratch_write(folder, "server.json",
                  "{\"rooms\": [{\"name\": \"Open\"}], \"password\": \"a\"}");
    EXPECT_CTL(folder, 0, "reloaded", "reload");
    assert_false(query_shows(port, "Ada"));
    EXPECT_CTL(folder, 0, "Ada", "players");
    client_free(guests[0]);
    client_free(guests[1]);
    process_stop_server(server);
}

static void a_game_hosted_from_a_client_names_nobody(void **state)
{
    Config *config = config_new();
    config->settings.is_casual = true;
    config->settings.rooms[config->settings.room_count++] = (RoomSettings){.name = "Open"};
    config->bind = address_loopback(0);
    config->port = 0;
    config->data_dir = *(Path *)*state;
    Error error;
    Log log = {0};
    Identity identity = identity_new();
    Host *host =
        host_open(config, levels_open(config, (Warnings){0}, &error), &identity, &log, &error);
    host_start(host);
    Client *guest = guest_enter(host->port, "Ada", "Open");

    assert_false(query_shows(host->port, "Ada"));

    client_free(guest);
    host_close(host, "");
    free(config);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(health_and_metrics_follow_the_server),
        SCRATCH_TEST(quakestat_lists_the_server_its_players_and_its_rules),
        SCRATCH_TEST(queries_name_only_those_whom_anyone_could_join),
        SCRATCH_TEST(a_game_hosted_from_a_client_names_nobody),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
