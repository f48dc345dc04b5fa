// Connections over real UDP on loopback.
#include <errno.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>

#include "protocol/seal/seal.h"
#include "protocol/transport/address.h"
#include "tests/support/guest.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

static UdpRig connected_rig(int peers_max)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = peers_max});
    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    assert_int_equal(rig.client.connects, 1);
    assert_int_equal(rig.server.connects, 1);
    return rig;
}

TEST(the_largest_message_crosses_each_channel_both_ways)
{
    UdpRig rig = connected_rig(4);

    for (Channel channel = 0; channel < CHANNEL_COUNT; channel++) {
        party_send(&rig.client, 0, channel, MESSAGE_MAX);
        party_send(&rig.server, 0, channel, MESSAGE_MAX);
        rig_run(&rig, 2);

        assert_int_equal(rig.server.messages[channel], 1);
        assert_int_equal(rig.client.messages[channel], 1);
        assert_int_equal(rig.client.last_size, MESSAGE_MAX);
    }
    rig_free(&rig);
}

TEST(a_state_message_costs_20_bytes_more_than_itself)
{
    UdpRig rig = connected_rig(4);
    uint64_t before = transport_stats(rig.server.transport).bytes_out;

    party_send(&rig.server, 0, CHANNEL_STATE, 51);
    transport_flush(rig.server.transport);

    assert_int_equal(transport_stats(rig.server.transport).bytes_out - before, 71);
    rig_free(&rig);
}

TEST(no_message_is_lost_as_sixteen_bit_counters_wrap)
{
    enum { TICKS = 2300, EACH = 30 };
    UdpRig rig = connected_rig(4);

    for (int tick = 0; tick < TICKS; tick++) {
        for (int i = 0; i < EACH; i++) {
            party_send(&rig.server, 0, CHANNEL_EVENTS, 4);
            party_send(&rig.server, 0, CHANNEL_STATE, 4);
        }
        rig_run(&rig, 1);
    }
    rig_run(&rig, 2);

    assert_int_equal(rig.client.messages[CHANNEL_EVENTS], TICKS * EACH);
    assert_int_equal(rig.client.messages[CHANNEL_STATE], TICKS * EACH);
    rig_free(&rig);
}

TEST(a_server_answers_from_the_address_that_was_called)
{
    Error error;
    Transport *transport = enet_transport_listen(&(ListenOptions){.peers_max = 1}, &error);
    Identity identity = identity_new();
    UdpRig rig = {.server.transport = seal_server(transport, &identity), .now = SECOND};

    rig_connector(&rig, address_ipv4(LOOPBACK_IPV4 + 256, enet_transport_port(transport)));
    rig_settle(&rig);
    party_send(&rig.server, 0, CHANNEL_STATE, 4);
    rig_run(&rig, 2);

    assert_int_equal(rig.client.messages[CHANNEL_STATE], 1);
    rig_free(&rig);
}

TEST(the_socket_hook_leaves_other_sockets_alone)
{
    int pair[2];
    assert_int_equal(socketpair(AF_UNIX, SOCK_DGRAM | SOCK_NONBLOCK, 0, pair), 0);
    char sent[] = "lamp";
    char got[sizeof sent] = "";
    struct msghdr out = {.msg_iov = &(struct iovec){sent, sizeof sent}, .msg_iovlen = 1};
    struct msghdr in = {.msg_iov = &(struct iovec){got, sizeof got}, .msg_iovlen = 1};

    assert_int_equal(sendmsg(pair[0], &out, 0), sizeof sent);
    assert_int_equal(recvmsg(pair[1], &in, 0), sizeof sent);

    assert_string_equal(got, sent);
    assert_int_equal(recvmsg(pair[1], &in, 0), -1);
    assert_int_equal(errno, EAGAIN);
    close(pair[0]);
    close(pair[1]);
}

TEST(a_close_delivers_what_was_queued_and_then_its_reason)
{
    UdpRig rig = connected_rig(4);

    for (int i = 0; i < 200; i++) {
        party_send(&rig.server, 0, CHANNEL_CONTROL, 1000);
    }
    transport_close(rig.server.transport, 0, CLOSE_GOODBYE);
    rig_run(&rig, 20);

    assert_int_equal(rig.client.messages[CHANNEL_CONTROL], 200);
    assert_int_equal(rig.client.out_of_order, 0);
    assert_int_equal(rig.client.reason, CLOSE_GOODBYE);
    assert_int_equal(rig.server.closes, 0);
    assert_true(transport_is_idle(rig.server.transport));
    rig_free(&rig);
}

TEST(last_words_arrive_from_a_client_that_is_freed_at_once)
{
    UdpRig rig = connected_rig(4);

    party_send(&rig.client, 0, CHANNEL_CONTROL, 4);
    transport_close(rig.client.transport, 0, CLOSE_GOODBYE);
    transport_free(rig.client.transport);
    rig.client.transport = NULL;
    rig_run(&rig, 1);

    assert_int_equal(rig.server.messages[CHANNEL_CONTROL], 1);
    assert_int_equal(rig.server.reason, CLOSE_GOODBYE);
    rig_free(&rig);
}

TEST(a_silent_peer_times_out_after_ten_seconds)
{
    UdpRig rig = connected_rig(4);
    Transport *mute = rig.client.transport;
    rig.client.transport = NULL;

    rig_run(&rig, 9 * 60);
    assert_int_equal(rig.server.closes, 0);
    rig_run(&rig, 70);

    assert_int_equal(rig.server.closes, 1);
    assert_int_equal(rig.server.reason, CLOSE_TIMEOUT);
    assert_true(transport_is_idle(rig.server.transport));
    transport_free(mute);
    rig_free(&rig);
}

TEST(a_peer_that_stops_reading_is_closed_before_its_backlog_grows_large)
{
    UdpRig rig = connected_rig(4);
    Transport *stalled = rig.client.transport;
    rig.client.transport = NULL;

    for (int i = 0; i < 1000; i++) {
        party_send(&rig.server, 0, CHANNEL_CONTROL, 1000);
    }
    rig_run(&rig, 10);

    assert_int_equal(rig.server.reason, CLOSE_BACKLOG);
    transport_free(stalled);
    rig_free(&rig);
}

TEST(a_full_server_says_so_and_has_room_once_someone_leaves)
{
    UdpRig rig = connected_rig(1);
    Transport *first = rig.client.transport;
    rig.client.transport = NULL;

    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    assert_int_equal(rig.client.connects, 0);
    assert_int_equal(rig.client.reason, CLOSE_FULL);

    transport_free(first);
    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    assert_int_equal(rig.client.connects, 1);
    rig_free(&rig);
}

TEST(of_two_handshakes_for_the_last_place_one_wins)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    rig_connector(&rig, rig.address);
    Party rival = rig.client;
    rig.client.transport = NULL;
    rig_connector(&rig, rig.address);

    for (int tick = 0; tick < 10; tick++) {
        party_pump(&rival, rig.now);
        rig_run(&rig, 1);
    }

    assert_int_equal(rig.server.connects, 1);
    assert_int_equal(rival.closes + rig.client.closes, 1);
    assert_int_equal(rival.closes ? rival.reason : rig.client.reason, CLOSE_FULL);
    transport_free(rival.transport);
    rig_free(&rig);
}

TEST(a_silent_server_is_asked_four_times_a_second_for_five_seconds)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    int deaf = rig_socket(LOOPBACK_IPV4);
    rig_connector(&rig, address_loopback(udp_port(deaf)));

    assert_in_range(rig_settle(&rig), 5 * 60, 5 * 60 + 5);

    assert_int_equal(rig.client.reason, CLOSE_SILENT);
    assert_in_range(transport_stats(rig.client.transport).datagrams_out, 19, 20);
    assert_true(transport_is_idle(rig.client.transport));
    close(deaf);
    rig_free(&rig);
}

TEST(a_client_believes_only_a_refusal_that_echoes_its_token)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    int future = rig_socket(LOOPBACK_IPV4);
    rig_connector(&rig, address_loopback(udp_port(future)));
    rig_run(&rig, 1);
    Datagram datagram;
    OutOfBandPacket request = {0};
    assert_true(udp_receive(future, &datagram));
    assert_true(oob_read(datagram.bytes, datagram.size, &request));

    for (int error = 1; error >= 0; error--) {
        OutOfBandPacket refusal = {OOB_REFUSAL, PROTOCOL_VERSION + 1, request.token + error,
                                   .value = CLOSE_VERSION};
        udp_send(future, datagram.route.remote, datagram.bytes, oob_write(refusal, datagram.bytes));
        rig_run(&rig, 1);
        assert_int_equal(rig.client.closes, !error);
    }

    assert_int_equal(rig.client.reason, CLOSE_VERSION);
    close(future);
    rig_free(&rig);
}

TEST(a_player_is_told_both_versions_and_who_must_upgrade)
{
    for (int step = -1; step <= 1; step += 2) {
        int server = rig_socket(LOOPBACK_IPV4);
        Client *client = guest_connect(udp_port(server), "Wick", NULL);
        guest_step(client);
        Datagram datagram;
        OutOfBandPacket oob = {0};
        assert_true(udp_receive(server, &datagram));
        assert_true(oob_read(datagram.bytes, datagram.size, &oob));

        oob = (OutOfBandPacket){OOB_REFUSAL, (uint16_t)(PROTOCOL_VERSION + step), oob.token,
                                .value = CLOSE_VERSION};
        udp_send(server, datagram.route.remote, datagram.bytes, oob_write(oob, datagram.bytes));

        char expected[128];
        snprintf(expected, sizeof expected, "protocol %d, and your Gloam %s speaks %d. %s",
                 oob.version, GLOAM_VERSION, PROTOCOL_VERSION, step > 0 ? "Upgrade" : "Ask");
        guest_expect_farewell(client, expected);
        close(server);
    }
}

TEST(empty_and_oversized_datagrams_do_not_delay_a_snapshot)
{
    UdpRig rig = connected_rig(4);
    Address client = transport_peer_info(rig.server.transport, 0).address;
    int socket = rig_socket(LOOPBACK_IPV4);
    static const uint8_t JUNK[5000];

    for (int i = 0; i < 40; i++) {
        udp_send(socket, client, JUNK, i % 4 ? 0 : sizeof JUNK);
    }
    party_send(&rig.server, 0, CHANNEL_STATE, 4);
    transport_flush(rig.server.transport);
    rig_run(&rig, 1);

    assert_int_equal(rig.client.messages[CHANNEL_STATE], 1);
    close(socket);
    rig_free(&rig);
}

TEST(a_taken_port_is_named)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 1});
    Error error;

    assert_null(
        enet_transport_listen(&(ListenOptions){.address = rig.address, .peers_max = 1}, &error));

    assert_contains(error.text, "is already in use");
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_largest_message_crosses_each_channel_both_ways),
        cmocka_unit_test(a_state_message_costs_20_bytes_more_than_itself),
        cmocka_unit_test(no_message_is_lost_as_sixteen_bit_counters_wrap),
        cmocka_unit_test(a_server_answers_from_the_address_that_was_called),
        cmocka_unit_test(the_socket_hook_leaves_other_sockets_alone),
        cmocka_unit_test(a_close_delivers_what_was_queued_and_then_its_reason),
        cmocka_unit_test(last_words_arrive_from_a_client_that_is_freed_at_once),
        cmocka_unit_test(a_silent_peer_times_out_after_ten_seconds),
        cmocka_unit_test(a_peer_that_stops_reading_is_closed_before_its_backlog_grows_large),
        cmocka_unit_test(a_full_server_says_so_and_has_room_once_someone_leaves),
        cmocka_unit_test(of_two_handshakes_for_the_last_place_one_wins),
        cmocka_unit_test(a_silent_server_is_asked_four_times_a_second_for_five_seconds),
        cmocka_unit_test(a_client_believes_only_a_refusal_that_echoes_its_token),
        cmocka_unit_test(a_player_is_told_both_versions_and_who_must_upgrade),
        cmocka_unit_test(empty_and_oversized_datagrams_do_not_delay_a_snapshot),
        cmocka_unit_test(a_taken_port_is_named),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
