// The transport in memory, the multiplexer, and the limits that a server's transports share.
#include "protocol/memory/memory_transport.h"
#include "protocol/seal/seal.h"
#include "protocol/transport/address.h"
#include "protocol/transport/admission.h"
#include "protocol/transport/multiplexer.h"
#include "tests/support/party.h"
#include "tests/support/sim_net.h"
#include "tests/support/test.h"

// A sealed server, with two sealed clients at most.
typedef struct {
    Party server, clients[2];
    Micros now;
} Trio;

static void run(Trio *trio, int ticks)
{
    for (int tick = 0; tick < ticks; tick++) {
        trio->now += SECOND / 10;
        for (int i = 0; i < COUNT_OF(trio->clients); i++) {
            if (trio->clients[i].transport) {
                party_pump(&trio->clients[i], trio->now);
            }
        }
        party_pump(&trio->server, trio->now);
    }
}

static Trio trio_new(Transport *server, Transport *first, Transport *second)
{
    Identity identity = identity_new();
    Trio trio = {.server.transport = seal_server(server, &identity),
                 .clients = {{.transport = seal_client(first)},
                             {.transport = second ? seal_client(second) : NULL}}};
    run(&trio, 6);
    return trio;
}

static Trio solo_new(void)
{
    Transport *server = memory_transport_listen(1);
    return trio_new(server, memory_transport_connect(server), NULL);
}

static void trio_free(Trio *trio)
{
    transport_free(trio->server.transport);
    transport_free(trio->clients[0].transport);
    transport_free(trio->clients[1].transport);
}

TEST(every_message_crosses_memory_in_order_however_long_the_pause)
{
    Trio trio = solo_new();

    for (int i = 0; i < 3000; i++) {
        party_send(&trio.server, 0, i % CHANNEL_COUNT, MESSAGE_MAX);
        party_send(&trio.clients[0], 0, i % CHANNEL_COUNT, 4);
        trio.now += 3600 * SECOND;
        run(&trio, 1);
    }

    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        assert_int_equal(trio.server.messages[channel], 1000);
        assert_int_equal(trio.clients[0].messages[channel], 1000);
    }
    assert_int_equal(trio.server.out_of_order + trio.clients[0].out_of_order, 0);
    assert_true(address_is_loopback(transport_peer_info(trio.server.transport, 0).address));
    trio_free(&trio);
}

TEST(a_close_in_memory_follows_the_last_message)
{
    Trio trio = solo_new();

    party_send(&trio.server, 0, CHANNEL_CONTROL, 4);
    transport_close(trio.server.transport, 0, CLOSE_GOODBYE);
    party_send(&trio.server, 0, CHANNEL_CONTROL, 4);
    run(&trio, 1);

    assert_int_equal(trio.clients[0].messages[CHANNEL_CONTROL], 1);
    assert_int_equal(trio.clients[0].reason, CLOSE_GOODBYE);
    assert_int_equal(trio.server.closes, 0);
    assert_true(transport_is_idle(trio.server.transport));
    trio_free(&trio);
}

TEST(a_full_memory_server_says_so_and_has_room_once_a_client_is_freed)
{
    Transport *server = memory_transport_listen(1);
    Transport *first = memory_transport_connect(server);
    Trio trio = trio_new(server, first, memory_transport_connect(server));
    assert_int_equal(trio.clients[1].reason, CLOSE_FULL);

    transport_free(trio.clients[0].transport);
    trio.clients[0] = (Party){.transport = seal_client(memory_transport_connect(server))};
    run(&trio, 3);

    assert_int_equal(trio.server.closes, 1);
    assert_int_equal(trio.server.connects, 2);
    trio_free(&trio);
}

TEST(a_client_in_memory_may_close_before_it_has_read_anything)
{
    Party server = {.transport = memory_transport_listen(1)};
    Party client = {.transport = memory_transport_connect(server.transport)};

    transport_close(client.transport, 0, CLOSE_GOODBYE);
    party_pump(&client, SECOND);
    party_pump(&server, SECOND);

    assert_int_equal(client.connects + client.closes, 0);
    assert_int_equal(server.reason, CLOSE_GOODBYE);
    transport_free(client.transport);
    transport_free(server.transport);
}

TEST(a_client_in_memory_that_stops_reading_is_closed)
{
    Trio trio = solo_new();

    for (int i = 0; i < 1000; i++) {
        party_send(&trio.server, 0, CHANNEL_CONTROL, 1000);
    }
    run(&trio, 2);

    assert_int_equal(trio.server.reason, CLOSE_BACKLOG);
    assert_int_equal(trio.clients[0].reason, CLOSE_BACKLOG);
    assert_in_range(trio.clients[0].messages[CHANNEL_CONTROL], 400, 525);
    trio_free(&trio);
}

TEST(one_seal_serves_the_peers_of_two_transports)
{
    static const LinkConditions CALM = {0};
    const uint32_t far_host = 0xC0000201;
    SimNet *net = sim_net_new(1);
    Transport *memory = memory_transport_listen(3);
    Transport *both = multiplexer_new(memory, sim_net_listen(net, 1));
    Trio trio =
        trio_new(both, memory_transport_connect(memory), sim_net_connect(net, far_host, &CALM));
    assert_int_equal(trio.server.connects, 2);

    party_send(&trio.server, 0, CHANNEL_EVENTS, 10);
    party_send(&trio.server, 3, CHANNEL_EVENTS, 20);
    party_send(&trio.clients[1], 0, CHANNEL_STATE, 4);
    run(&trio, 2);

    assert_int_equal(trio.clients[0].last_size, 10);
    assert_int_equal(trio.clients[1].last_size, 20);
    assert_int_equal(trio.server.peer, 3);
    assert_int_equal(address_origin(transport_peer_info(trio.server.transport, 3).address),
                     far_host);
    assert_true(transport_stats(trio.server.transport).bytes_out > 20);

    transport_close(trio.server.transport, 0, CLOSE_GOODBYE);
    run(&trio, 2);
    assert_int_equal(trio.clients[1].closes, 0);
    assert_false(transport_is_idle(trio.server.transport));
    transport_close(trio.server.transport, 3, CLOSE_GOODBYE);
    run(&trio, 60);
    assert_int_equal(trio.clients[0].closes + trio.clients[1].closes, 2);
    assert_true(transport_is_idle(trio.server.transport));
    trio_free(&trio);
    sim_net_free(net);
}

// Returns CLOSE_GOODBYE if the newcomer became a player, and otherwise why not.
static CloseReason try_to_join(PeerTable *table, uint32_t host)
{
    CloseReason refusal;
    int peer = admission_find_slot(table, address_ipv4(host, 1), &refusal);
    if (peer < 0) {
        return refusal;
    }
    peer_table_take(table, peer, address_ipv4(host, 1), OPENING_PATIENCE);
    peer_table_open(table, peer);
    inbox_skip_all(&table->inbox);
    assert_true(admission_admit(&table->transport, peer));
    return CLOSE_GOODBYE;
}

TEST(limits_count_the_peers_of_every_transport)
{
    Admission *admission = admission_new(3, 2, refusal_log_new(NULL, NULL));
    PeerTable tables[] = {peer_table_new(NULL, 8), peer_table_new(NULL, 8)};
    admission_join(admission, &tables[0]);
    admission_join(admission, &tables[1]);

    assert_int_equal(try_to_join(&tables[0], 1), CLOSE_GOODBYE);
    assert_int_equal(try_to_join(&tables[1], 1), CLOSE_GOODBYE);
    assert_int_equal(try_to_join(&tables[1], 1), CLOSE_ADDRESS_LIMIT);
    assert_int_equal(try_to_join(&tables[1], 2), CLOSE_GOODBYE);
    assert_int_equal(try_to_join(&tables[0], 3), CLOSE_FULL);
    admission_leave(&tables[0]);
    assert_int_equal(try_to_join(&tables[1], 1), CLOSE_GOODBYE);

    admission_leave(&tables[1]);
    peer_table_free(&tables[0]);
    peer_table_free(&tables[1]);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_message_crosses_memory_in_order_however_long_the_pause),
        cmocka_unit_test(a_close_in_memory_follows_the_last_message),
        cmocka_unit_test(a_full_memory_server_says_so_and_has_room_once_a_client_is_freed),
        cmocka_unit_test(a_client_in_memory_may_close_before_it_has_read_anything),
        cmocka_unit_test(a_client_in_memory_that_stops_reading_is_closed),
        cmocka_unit_test(one_seal_serves_the_peers_of_two_transports),
        cmocka_unit_test(limits_count_the_peers_of_every_transport),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
