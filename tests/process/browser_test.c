#include <sched.h>
#include <stdio.h>
#include <unistd.h>

#include "client/net/server_browser.h"
#include "common/platform/clock.h"
#include "tests/support/namespace.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

static size_t describe(void *context, const Query *query, uint8_t *reply)
{
    (void)context;
    A2sServer server = {.name = "The Old Mill",
                        .map = "arena",
                        .players = 300,
                        .players_max = 4000,
                        .has_password = true};
    return a2s_answer(&server, query, reply);
}

// Runs until nothing is awaited. It sleeps a little, for the threads that look names up.
static void browse(ServerBrowser *browser, UdpRig *rig)
{
    for (int tick = 0; server_browser_is_busy(browser); tick++) {
        assert_true(tick < 30000);
        server_browser_update(browser, rig->now);
        rig_run(rig, 1);
        clock_sleep_until(clock_now() + MILLISECOND);
    }
}

static ServerBrowser *new_browser(void)
{
    Error error;
    ServerBrowser *browser = server_browser_new(&error);
    assert_non_null(browser);
    return browser;
}

static const Listing *add_port(ServerBrowser *browser, const char *host, int port)
{
    char address[64];
    snprintf(address, sizeof address, "%s:%d", host, port);
    return server_browser_listing(browser, server_browser_add(browser, address));
}

TEST(each_given_server_is_described_or_its_trouble_is_named)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1, .answer = describe});
    int deaf = rig_socket(LOOPBACK_IPV4);
    ServerBrowser *browser = new_browser();
    const Listing *by_number = add_port(browser, "127.0.0.1", rig.address.port);
    const Listing *by_name = add_port(browser, "localhost", rig.address.port);
    const Listing *silent = add_port(browser, "127.0.0.1", udp_port(deaf));
    const Listing *nonsense = add_port(browser, "127.0.0.1", 99999);
    assert_ptr_equal(add_port(browser, "LocalHost", rig.address.port), by_name);

    browse(browser, &rig);

    assert_int_equal(by_number->status, LISTING_ANSWERED);
    assert_int_equal(by_name->status, LISTING_ANSWERED);
    assert_string_equal(by_name->info.name, "The Old Mill");
    assert_string_equal(by_name->info.map, "arena");
    assert_int_equal(by_name->info.players, 300);
    assert_true(by_name->info.has_password);
    assert_false(by_name->is_on_lan);
    assert_int_equal(silent->status, LISTING_SILENT);
    assert_int_equal(nonsense->status, LISTING_UNKNOWN_HOST);
    server_browser_free(browser);
    close(deaf);
    rig_free(&rig);
}

TEST(the_ping_is_one_round_trip)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1, .answer = describe});
    Error error;
    LinkConditions conditions = {.round_trip_ms = 200};
    rig.relay = relay_new(rig.address, &conditions, 1, &error);
    ServerBrowser *browser = new_browser();
    const Listing *far = add_port(browser, "127.0.0.1", relay_address(rig.relay).port);

    browse(browser, &rig);

    assert_in_range(far->ping_ms, 200, 280);
    server_browser_free(browser);
    rig_free(&rig);
}

TEST(a_server_in_another_namespace_is_found_only_by_a_search)
{
    int hosts = namespace_enter_new();
    int players = namespace_enter_new();
    char hosts_path[64];
    snprintf(hosts_path, sizeof hosts_path, "/proc/%d/fd/%d", getpid(), hosts);
    RUN_IP("link", "add", "near", "type", "veth", "peer", "name", "far", "netns", hosts_path);
    RUN_IP("address", "add", "192.0.2.2/24", "dev", "near");
    RUN_IP("link", "set", "near", "up");

    assert_int_equal(setns(hosts, CLONE_NEWNET), 0);
    RUN_IP("address", "add", "192.0.2.1/24", "dev", "far");
    RUN_IP("link", "set", "far", "up");
    Error error;
    ListenOptions options = {{.port = DEFAULT_PORT + 1}, .peers_max = 1, .answer = describe};
    UdpRig rig = {.server = {.transport = enet_transport_listen(&options, &error)}, .now = SECOND};
    assert_non_null(rig.server.transport);

    assert_int_equal(setns(players, CLONE_NEWNET), 0);
    // The kernel may take a second to call a new network live.
    Network network = {0};
    for (int tries = 0; address_own_networks(&network, 1) == 0 && tries < 1000; tries++) {
        clock_sleep_until(clock_now() + 10 * MILLISECOND);
    }
    assert_int_equal(address_origin(network.own), 0xC0000202);
    ServerBrowser *browser = new_browser();
    server_browser_update(browser, rig.now);
    rig_run(&rig, 1);
    assert_int_equal(transport_stats(rig.server.transport).datagrams_in, 0);

    server_browser_search_lan(browser);
    browse(browser, &rig);

    assert_int_equal(server_browser_count(browser), 1);
    const Listing *found = server_browser_listing(browser, 0);
    assert_string_equal(found->address, "192.0.2.1:27416");
    assert_string_equal(found->info.name, "The Old Mill");
    assert_true(found->is_on_lan);
    server_browser_free(browser);
    rig_free(&rig);
    close(hosts);
    close(players);
}

TEST(with_no_network_a_search_finds_this_machines_own_server)
{
    close(namespace_enter_new());
    Error error;
    ListenOptions options = {{.port = DEFAULT_PORT}, .peers_max = 1, .answer = describe};
    UdpRig rig = {.server = {.transport = enet_transport_listen(&options, &error)}, .now = SECOND};
    ServerBrowser *browser = new_browser();

    server_browser_search_lan(browser);
    browse(browser, &rig);

    assert_int_equal(server_browser_count(browser), 1);
    assert_string_equal(server_browser_listing(browser, 0)->info.name, "The Old Mill");
    server_browser_free(browser);
    rig_free(&rig);
}

// With only loopback, the resolver can ask nobody.
TEST(an_unknown_host_is_named)
{
    close(namespace_enter_new());
    Destination address;
    Error error;

    assert_false(destination_resolve("no-such-host.invalid:99", &address, &error));

    assert_contains(error.text, "unknown host \"no-such-host.invalid\"");
}

// The tests that make namespaces come first: an ordinary user cannot once a thread has started.
int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_server_in_another_namespace_is_found_only_by_a_search),
        cmocka_unit_test(with_no_network_a_search_finds_this_machines_own_server),
        cmocka_unit_test(an_unknown_host_is_named),
        cmocka_unit_test(each_given_server_is_described_or_its_trouble_is_named),
        cmocka_unit_test(the_ping_is_one_round_trip),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
