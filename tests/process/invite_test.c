// Who may join a game that is hosted from the client, and who may be listed.
#include <sched.h>
#include <stdlib.h>
#include <unistd.h>

#include "client/net/run.h"
#include "client/net/server_browser.h"
#include "common/base/text.h"
#include "common/platform/clock.h"
#include "protocol/websocket/native/websocket_transport.h"
#include "server/host/embedded.h"
#include "server/host/host.h"
#include "server/host/levels.h"
#include "tests/support/guest.h"
#include "tests/support/namespace.h"
#include "tests/support/scratch.h"
#include "tests/support/test.h"

// On the loopback device, so it is on none of the host's networks.
#define OUTSIDE 0xC0000201

static Client *come_from_outside(const Embedded *game, Invite invite)
{
    ClientOptions options = {.server = destination_at(address_ipv4(OUTSIDE, embedded_port(game)))};
    options.server.invite = invite;
    return client_new(&options, clock_now());
}

static Invite invite_to(Embedded *game)
{
    HostAndPort parts;
    assert_true(address_split(embedded_invite(game).text, &parts, &(Error){0}));
    return parts.invite;
}

static void expect_welcome(Client *client)
{
    guest_await_state(client, CLIENT_BROWSING);
    client_free(client);
}

static void outsiders_need_the_present_invite_and_the_lan_needs_none(void **state)
{
    int neighbours = namespace_enter_new();
    int hosts = namespace_enter_new();
    RUN_IP("address", "add", "192.0.2.1/32", "dev", "lo");
    RUN_IP("link", "add", "lan", "up", "type", "veth", "peer", "name", "far", "netns",
           short_text("/proc/%d/fd/%d", getpid(), neighbours).text);
    RUN_IP("address", "add", "192.168.7.1/24", "dev", "lan");
    Embedded *game =
        embedded_start(&(EmbeddedOptions){.data_folder = ((Path *)*state)->text}, &(Error){0});
    Invite first = invite_to(game);
    Invite of_another = first;
    of_another.host.bytes[KEY_HASH_SIZE - 1] ^= 1;

    guest_expect_farewell(come_from_outside(game, (Invite){0}), "by invite only");
    guest_expect_farewell(come_from_outside(game, of_another), "not the one that sent");
    Client *early = come_from_outside(game, first);
    guest_await_state(early, CLIENT_BROWSING);

    embedded_revoke_invite(game);
    guest_expect_farewell(come_from_outside(game, first), "withdrawn");
    expect_welcome(come_from_outside(game, invite_to(game)));
    Destination near = destination_at(address_ipv4(0xC0A80701, embedded_port(game)));
    assert_int_equal(setns(neighbours, CLONE_NEWNET), 0);
    RUN_IP("address", "add", "192.168.7.2/24", "dev", "far");
    RUN_IP("link", "set", "far", "up");
    assert_int_equal(setns(hosts, CLONE_NEWNET), 0);
    // The kernel may take a second to call a new network live.
    for (int tries = 0; address_own_networks(&(Network){0}, 1) == 0 && tries < 1000; tries++) {
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
    // As by a tunnel that ends at the host's own address.
    guest_expect_farewell(client_new(&(ClientOptions){.server = near}, clock_now()), "invite only");
    assert_int_equal(setns(neighbours, CLONE_NEWNET), 0);
    expect_welcome(client_new(&(ClientOptions){.server = near}, clock_now()));
    close(neighbours);
    close(hosts);
    embedded_stop(game);
    guest_expect_farewell(early, "The host has ended the game.");
}

// Whether the run that the host plays alone, whose file is damaged, is looked for.
static bool reaches_hosts_run(Client *client)
{
    guest_await_state(client, CLIENT_BROWSING);
    client_ask_saved(client, 0);
    for (Micros end = clock_now() + 30 * SECOND; !client_saved(client); guest_step(client)) {
        assert_true(clock_now() < end);
    }
    bool is_reached = client_saved(client)->failure[0];
    client_free(client);
    return is_reached;
}

// A tunnel on the host's machine makes every stranger come from loopback.
static void loopback_gives_neither_a_way_in_nor_the_hosts_run(void **state)
{
    close(namespace_enter_new());
    const Path *folder = *state;
    scratch_write(folder, "run-ledger.json", "damaged");
    Embedded *game = embedded_start(
        &(EmbeddedOptions){.data_folder = folder->text, .secret = guest_secret("Host")},
        &(Error){0});
    ClientOptions invited = {.server = destination_at(address_loopback(embedded_port(game)))};
    invited.server.invite = invite_to(game);

    assert_true(reaches_hosts_run(guest_connect(embedded_port(game), "Host", NULL)));
    assert_false(reaches_hosts_run(client_new(&invited, clock_now())));
    guest_expect_farewell(guest_connect(embedded_port(game), "Stranger", NULL), "by invite only");
    embedded_stop(game);
}

static Transport *open_websocket(void *context, const Destination *server, Error *error)
{
    (void)context;
    return websocket_transport_connect(&(WebSocketUrl){.authority = "localhost"},
                                       server->addresses[0], error);
}

// A tunnel or a proxy on the host's machine makes every stranger come from loopback.
static void a_websocket_from_loopback_needs_the_invite(void **state)
{
    close(namespace_enter_new());
    const Path *folder = *state;
    scratch_write(folder, "index.html", "page");
    Config *config = config_new();
    config->data_dir = config->web_dir = *folder;
    config->internet.is_invite_only = true;
    Log log = {.file = stderr, .least = LOG_ERROR};
    Identity identity = identity_new();
    Error error;
    Host *host =
        host_open(config, levels_open(config, (Warnings){0}, &error), &identity, &log, &error);
    free(config);
    host_start(host);
    ClientOptions options = {.server = destination_at(address_loopback(host->port)),
                             .connector = open_websocket};

    guest_expect_farewell(client_new(&options, clock_now()), "by invite only");
    assert_true(destination_resolve(host_reach(host, NULL).invite.text, &options.server, &error));
    expect_welcome(client_new(&options, clock_now()));
    host_close(host, "");
}

static void a_listed_server_appears_in_the_server_browser(void **state)
{
    close(namespace_enter_new());
    Path folders[] = {path_join(((Path *)*state)->text, "point"),
                      path_join(((Path *)*state)->text, "host")};
    int port;
    Process *point = process_start_server(&folders[0], WORDS("--meeting-point=on"), &port);
    ShortText place = short_text("127.0.0.1:%d", port);
    Process *host = process_start_server(
        &folders[1], WORDS("--meet", place.text, "--listed=on", "--name=Attic"), &port);
    process_await(host, "registered and listed");

    ServerBrowser *browser = server_browser_new(&(Error){0});
    server_browser_fetch_list(browser, place.text);
    while (server_browser_is_busy(browser)) {
        server_browser_update(browser, clock_now());
        clock_sleep_until(clock_now() + MILLISECOND);
    }

    assert_int_equal(server_browser_list_status(browser), LISTING_ANSWERED);
    assert_int_equal(server_browser_count(browser), 1);
    assert_true(server_browser_listing(browser, 0)->is_public);
    assert_string_equal(server_browser_listing(browser, 0)->info.name, "Attic");
    server_browser_free(browser);
    process_stop_server(host);
    process_stop_server(point);
}

TEST(asking_to_be_listed_nowhere_is_refused)
{
    Process *server = process_run(WORDS(GLOAM_SERVER, "--listed", "on", "--print-config"), 2);
    assert_contains(process_output(server), "name one with --meet");
    process_free(server);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(asking_to_be_listed_nowhere_is_refused),
        SCRATCH_TEST(a_websocket_from_loopback_needs_the_invite),
        SCRATCH_TEST(loopback_gives_neither_a_way_in_nor_the_hosts_run),
        SCRATCH_TEST(a_listed_server_appears_in_the_server_browser),
        SCRATCH_TEST(outsiders_need_the_present_invite_and_the_lan_needs_none)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
