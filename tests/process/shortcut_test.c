// State messages that pass ENet by, checked against ENet itself.
#include <enet/enet.h>

#include "protocol/link/address.h"
#include "protocol/link/big_endian.h"
#include "protocol/link/endpoint.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

// A listener with no seal, and a client that is nothing but ENet.
typedef struct {
    UdpRig rig;
    ENetHost *host;
    ENetPeer *peer;
    int messages;
} Stock;

static void run_tick(Stock *stock)
{
    enet_host_flush(stock->host);
    rig_run(&stock->rig, 1);
    for (ENetEvent event; enet_host_service(stock->host, &event, 0) > 0;) {
        if (event.type == ENET_EVENT_TYPE_RECEIVE) {
            assert_int_equal(event.channelID, CHANNEL_STATE);
            assert_int_equal(big_endian_get(event.packet->data, 4), stock->messages++);
            enet_packet_destroy(event.packet);
        }
    }
}

static void connect_stock(Stock *stock)
{
    ENetAddress address = address_to_enet(stock->rig.address);
    uint32_t cookie = rig_fetch_cookie(&stock->rig, stock->host->socket);
    stock->peer = enet_host_connect(stock->host, &address, CHANNEL_COUNT, cookie);
    run_tick(stock);
    run_tick(stock);
    assert_int_equal(stock->peer->state, ENET_PEER_STATE_CONNECTED);
}

static Stock stock_new(void)
{
    Error error;
    ListenOptions options = {.address = {LOOPBACK_HOST, 0}, .peers_max = 1};
    Link *link = enet_link_listen(&options, &error);
    assert_non_null(link);
    Stock stock = {.rig = {.server = {.link = link},
                           .address = {LOOPBACK_HOST, enet_link_port(link)},
                           .now = SECOND},
                   .host = enet_host_create(NULL, 1, CHANNEL_COUNT, 0, 0)};
    connect_stock(&stock);
    return stock;
}

static void stock_free(Stock *stock)
{
    enet_host_destroy(stock->host);
    rig_free(&stock->rig);
}

static void send_state(const Stock *stock)
{
    ENetPacket *packet = enet_packet_create("lamp", 4, ENET_PACKET_FLAG_UNSEQUENCED);
    assert_int_equal(enet_peer_send(stock->peer, CHANNEL_STATE, packet), 0);
}

TEST(enet_reads_every_message_while_its_counter_wraps)
{
    enum { TICKS = 700, EACH = 100 };
    Stock stock = stock_new();

    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < EACH; i++) {
            party_send(&stock.rig.server, 0, CHANNEL_STATE, 4);
        }
        link_flush(stock.rig.server.link);
        run_tick(&stock);
    }

    assert_int_equal(stock.messages, TICKS * EACH);
    stock_free(&stock);
}

TEST(what_enet_writes_is_read_alone_or_in_company)
{
    Stock stock = stock_new();

    send_state(&stock);
    run_tick(&stock);
    enet_peer_ping(stock.peer);
    send_state(&stock);
    run_tick(&stock);
    send_state(&stock);
    send_state(&stock);
    run_tick(&stock);

    assert_int_equal(stock.rig.server.messages[CHANNEL_STATE], 4);
    assert_int_equal(stock.rig.server.last_size, 4);
    assert_memory_equal(stock.rig.server.last, "lamp", 4);
    stock_free(&stock);
}

TEST(a_message_from_an_earlier_connection_is_not_read)
{
    Stock stock = stock_new();
    enet_uint8 earlier = stock.peer->outgoingSessionID;
    enet_peer_disconnect_now(stock.peer, CLOSE_GOODBYE);
    run_tick(&stock);
    connect_stock(&stock);
    assert_int_not_equal(stock.peer->outgoingSessionID, earlier);

    send_state(&stock);
    run_tick(&stock);
    stock.peer->outgoingSessionID = earlier;
    send_state(&stock);
    run_tick(&stock);

    assert_int_equal(stock.rig.server.messages[CHANNEL_STATE], 1);
    stock_free(&stock);
}

TEST(a_state_message_shares_the_datagram_of_what_is_waiting)
{
    Stock stock = stock_new();
    Link *link = stock.rig.server.link;
    uint64_t before = link_stats(link).datagrams_out;

    party_send(&stock.rig.server, 0, CHANNEL_EVENTS, 4);
    party_send(&stock.rig.server, 0, CHANNEL_STATE, 4);
    link_flush(link);

    assert_int_equal(link_stats(link).datagrams_out - before, 1);
    stock_free(&stock);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(enet_reads_every_message_while_its_counter_wraps),
        cmocka_unit_test(what_enet_writes_is_read_alone_or_in_company),
        cmocka_unit_test(a_message_from_an_earlier_connection_is_not_read),
        cmocka_unit_test(a_state_message_shares_the_datagram_of_what_is_waiting),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
