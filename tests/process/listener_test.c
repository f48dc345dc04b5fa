// What a listener does with senders that are not well-behaved clients.
#include <enet/enet.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "common/base/text.h"
#include "protocol/query/a2s.h"
#include "protocol/transport/address.h"
#include "protocol/transport/big_endian.h"
#include "tests/support/namespace.h"
#include "tests/support/test.h"
#include "tests/support/udp_rig.h"

enum { ACCEPTED = -1, CALLERS_MAX = 64 };

// They stay open to the end: a connect from a port used before would be taken for a repeat.
typedef struct {
    int sockets[CALLERS_MAX];
    int count;
} Callers;

static void hang_up(Callers *callers)
{
    while (callers->count > 0) {
        close(callers->sockets[--callers->count]);
    }
}

// Returns ACCEPTED, or the reason for the refusal.
static int try_connect(UdpRig *rig, Callers *callers, uint32_t host)
{
    assert_true(callers->count < CALLERS_MAX);
    int socket = rig_socket(host);
    callers->sockets[callers->count++] = socket;
    uint8_t connect[CONNECT_SIZE];
    connect_write(1, rig_fetch_cookie(rig, socket), connect);
    Datagram reply;
    assert_true(rig_ask(rig, socket, connect, sizeof connect, &reply));
    assert_true(reply.size <= sizeof connect);
    OutOfBandPacket oob;
    return oob_read(reply.bytes, reply.size, &oob) ? (int)oob.value : ACCEPTED;
}

typedef struct {
    int count;
    char last[256];
} Lines;

static void keep_line(void *context, const char *line)
{
    Lines *lines = context;
    lines->count++;
    TEXT_COPY(lines->last, line);
}

static UdpRig logged_rig(Lines *lines, int peers_max, int peers_per_address)
{
    return rig_listen((ListenOptions){.peers_max = peers_max,
                                      .peers_per_address = peers_per_address,
                                      .log_refusal = keep_line,
                                      .log_context = lines});
}

static void ask_as_version(UdpRig *rig, uint32_t host, uint16_t version)
{
    int socket = rig_socket(host);
    uint8_t request[COOKIE_REQUEST_SIZE];
    size_t size = oob_write((OutOfBandPacket){OOB_REQUEST, version, 7, .value = 0}, request);
    Datagram reply;
    assert_true(rig_ask(rig, socket, request, size, &reply));
    close(socket);
}

TEST(the_log_names_both_versions)
{
    Lines lines = {0};
    UdpRig rig = logged_rig(&lines, 4, 0);
    char expected[64];
    snprintf(expected, sizeof expected, "protocol 77; Gloam %s speaks %d", GLOAM_VERSION,
             PROTOCOL_VERSION);

    ask_as_version(&rig, LOOPBACK_IPV4 + 1, 77);

    assert_contains(lines.last, "127.0.0.2:");
    assert_contains(lines.last, expected);
    rig_free(&rig);
}

TEST(a_flood_of_refusals_is_summed_up_and_hides_no_other_kind)
{
    Lines lines = {0};
    UdpRig rig = logged_rig(&lines, 1, 0);
    Callers callers = {0};
    rig_connector(&rig, rig.address);
    rig_settle(&rig);

    for (int i = 0; i < 50; i++) {
        ask_as_version(&rig, LOOPBACK_IPV4 + 1, 77);
    }
    assert_int_equal(lines.count, 4);
    ask_as_version(&rig, LOOPBACK_IPV4 + 2, 77);
    assert_contains(lines.last, "46 more were not logged");
    for (int i = 1; i < 50; i++) {
        ask_as_version(&rig, LOOPBACK_IPV4 + 2 + i, 77);
    }
    assert_int_equal(lines.count, 16);
    assert_int_equal(try_connect(&rig, &callers, LOOPBACK_IPV4), CLOSE_FULL);
    assert_contains(lines.last, ": full");
    rig_run(&rig, 5 * 60);
    ask_as_version(&rig, LOOPBACK_IPV4, 77);

    assert_contains(lines.last, "38 more were not logged");
    hang_up(&callers);
    rig_free(&rig);
}

TEST(what_the_seal_refuses_is_logged_and_a_player_that_is_closed_is_not)
{
    Lines lines = {0};
    UdpRig rig = logged_rig(&lines, 4, 0);
    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    transport_close(rig.server.transport, rig.server.peer, CLOSE_TIMEOUT);
    assert_int_equal(lines.count, 0);
    int socket = rig_socket(LOOPBACK_IPV4);

    rig_connect_by_hand(&rig, socket);
    rig_run(&rig, 6 * 60);

    assert_int_equal(lines.count, 1);
    assert_contains(lines.last, ": timeout");
    close(socket);
    rig_free(&rig);
}

TEST(a_cookie_costs_no_slot_and_is_smaller_than_its_request)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint8_t request[COOKIE_REQUEST_SIZE];
    size_t size =
        oob_write((OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION, 7, .value = 0}, request);
    Datagram reply;

    assert_true(rig_ask(&rig, socket, request, size, &reply));
    assert_true(reply.size < size);
    assert_false(rig_ask(&rig, socket, request, size - 1, &reply));
    assert_true(transport_is_idle(rig.server.transport));
    close(socket);
    rig_free(&rig);
}

TEST(another_version_is_told_so)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint8_t request[COOKIE_REQUEST_SIZE + 100] = {0};
    oob_write((OutOfBandPacket){OOB_REQUEST, PROTOCOL_VERSION + 1, 7, .value = 0}, request);
    Datagram reply;
    OutOfBandPacket oob = {0};

    assert_true(rig_ask(&rig, socket, request, sizeof request, &reply));

    assert_true(oob_read(reply.bytes, reply.size, &oob));
    assert_int_equal(oob.kind, OOB_REFUSAL);
    assert_int_equal(oob.value, CLOSE_VERSION);
    assert_int_equal(oob.token, 7);
    close(socket);
    rig_free(&rig);
}

TEST(a_guessed_borrowed_or_stale_cookie_gets_no_answer_and_no_slot)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int owner = rig_socket(LOOPBACK_IPV4);
    int borrower = rig_socket(LOOPBACK_IPV4);
    uint32_t cookie = rig_fetch_cookie(&rig, owner);
    uint8_t connect[CONNECT_SIZE];
    Datagram reply;

    connect_write(1, cookie + 1, connect);
    assert_false(rig_ask(&rig, owner, connect, sizeof connect, &reply));
    connect_write(1, cookie, connect);
    assert_false(rig_ask(&rig, borrower, connect, sizeof connect, &reply));
    rig.now += 32 * SECOND;
    assert_false(rig_ask(&rig, owner, connect, sizeof connect, &reply));

    assert_int_equal(transport_stats(rig.server.transport).bad_cookies, 3);
    assert_true(transport_is_idle(rig.server.transport));
    close(owner);
    close(borrower);
    rig_free(&rig);
}

TEST(a_half_open_connection_is_held_to_our_datagram_size_and_soon_forgotten)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint8_t connect[CONNECT_SIZE];
    connect_write(1, rig_fetch_cookie(&rig, socket), connect);
    rig.now += 15 * SECOND;
    Datagram acceptance;

    assert_true(rig_ask(&rig, socket, connect, sizeof connect, &acceptance));

    assert_int_equal(big_endian_get(acceptance.bytes + 12, 4), RELAYED_MAX);
    assert_false(transport_is_idle(rig.server.transport));
    rig_run(&rig, 5 * 60);
    assert_true(transport_is_idle(rig.server.transport));
    close(socket);
    rig_free(&rig);
}

// Whether the listener acknowledges a reliable command, which it does for each that ENet takes in.
static bool is_taken(UdpRig *rig, int socket, uint16_t header, const uint8_t *command, size_t size)
{
    Datagram datagram;
    while (udp_receive(socket, &datagram)) {
    }
    big_endian_put(datagram.bytes, 4,
                   (uint32_t)(header | ENET_PROTOCOL_HEADER_FLAG_SENT_TIME) << 16);
    memcpy(datagram.bytes + 4, command, size);
    return rig_ask(rig, socket, datagram.bytes, 4 + size, &datagram);
}

TEST(a_state_message_is_read_only_from_the_peers_own_address)
{
    Error error;
    Transport *transport =
        enet_transport_listen(&(ListenOptions){address_loopback(0), .peers_max = 1}, &error);
    UdpRig rig = {.server.transport = transport,
                  .address = address_loopback(enet_transport_port(transport))};
    int peer = rig_socket(LOOPBACK_IPV4);
    int stranger = rig_socket(LOOPBACK_IPV4);
    rig_connect_by_hand(&rig, peer);
    const uint8_t message[] = {0x40, 0, 'l', 'a', 'm', 'p'};

    udp_send(stranger, rig.address, message, sizeof message);
    udp_send(peer, rig.address, message, 2);
    udp_send(peer, rig.address, message, sizeof message);
    rig_run(&rig, 1);

    assert_int_equal(rig.server.messages[CHANNEL_STATE], 1);
    assert_memory_equal(rig.server.last, "lamp", 4);
    close(peer);
    close(stranger);
    rig_free(&rig);
}

TEST(a_connection_that_ends_half_open_gives_up_its_slot_at_once)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint8_t connect[CONNECT_SIZE];
    connect_write(1, rig_fetch_cookie(&rig, socket), connect);
    Datagram reply;
    assert_true(rig_ask(&rig, socket, connect, sizeof connect, &reply));
    const uint8_t disconnect[] = {(uint8_t)(reply.bytes[11] << 4), 0, 0x44, 0xFF, 0, 0, 0, 0, 0, 1};

    rig_ask(&rig, socket, disconnect, sizeof disconnect, &reply);

    assert_true(transport_is_idle(rig.server.transport));
    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    assert_int_equal(rig.server.connects, 1);
    close(socket);
    rig_free(&rig);
}

TEST(commands_that_would_hoard_memory_never_reach_enet)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint16_t header = rig_connect_by_hand(&rig, socket);
    const uint8_t early[] = {0x86, 1, 0, 64, 0, 1, 'x'};
    const uint8_t too_early[] = {0x86, 1, 0, 65, 0, 1, 'x'};
    const uint8_t empty[] = {0x86, 1, 0, 2, 0, 0};
    const uint8_t reliable_state[] = {0x86, CHANNEL_STATE, 0, 2, 0, 1, 'x'};
    const uint8_t unsequenced[] = {0x89, 1, 0, 2, 0, 1, 0, 1, 'x'};
    const uint8_t one_of_a_million[] = {0x88, 1, 0, 2, 0, 2, 0, 1, 0, 16, 0, 0,  0,
                                        0,    0, 0, 0, 0, 0, 9, 0, 0, 0,  0, 'x'};

    assert_true(is_taken(&rig, socket, header, early, sizeof early));
    assert_false(is_taken(&rig, socket, header, too_early, sizeof too_early));
    assert_false(is_taken(&rig, socket, header, empty, sizeof empty));
    assert_false(is_taken(&rig, socket, header, reliable_state, sizeof reliable_state));
    assert_false(is_taken(&rig, socket, header, unsequenced, sizeof unsequenced));
    assert_false(is_taken(&rig, socket, header, one_of_a_million, sizeof one_of_a_million));
    close(socket);
    rig_free(&rig);
}

TEST(empty_and_oversized_datagrams_do_not_delay_a_player)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    rig_connector(&rig, rig.address);
    rig_settle(&rig);
    int socket = rig_socket(LOOPBACK_IPV4);
    static const uint8_t JUNK[5000];

    for (int i = 0; i < 200; i++) {
        udp_send(socket, rig.address, JUNK, i % 2 * sizeof JUNK);
    }
    party_send(&rig.client, 0, CHANNEL_STATE, 4);
    rig_run(&rig, 1);

    assert_int_equal(rig.server.messages[CHANNEL_STATE], 1);
    close(socket);
    rig_free(&rig);
}

TEST(one_tick_reads_more_than_one_of_enets_batches)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4});
    int socket = rig_socket(LOOPBACK_IPV4);
    uint8_t header_alone[4] = {0};
    big_endian_put(header_alone, 2, rig_connect_by_hand(&rig, socket));
    uint64_t before = transport_stats(rig.server.transport).datagrams_in;

    for (int i = 0; i < 300; i++) {
        udp_send(socket, rig.address, header_alone, sizeof header_alone);
    }
    rig_run(&rig, 1);

    assert_int_equal(transport_stats(rig.server.transport).datagrams_in - before, 300);
    close(socket);
    rig_free(&rig);
}

static size_t answer_and_count(void *context, const Query *query, uint8_t *reply)
{
    ++*(int *)context;
    return a2s_answer(&(A2sServer){0}, query, reply);
}

TEST(queries_are_limited_for_each_sender)
{
    int answered = 0;
    UdpRig rig = rig_listen(
        (ListenOptions){.peers_max = 4, .answer = answer_and_count, .answer_context = &answered});
    int greedy = rig_socket(LOOPBACK_IPV4 + 1);
    int other = rig_socket(LOOPBACK_IPV4);
    uint8_t request[A2S_REQUEST_MAX];
    size_t size = a2s_ask_info(0, request);
    Datagram reply;

    for (int i = 0; i < 200; i++) {
        udp_send(greedy, rig.address, request, size);
    }

    assert_true(rig_ask(&rig, other, request, size, &reply));
    assert_int_equal(answered, 64 + 1);
    close(greedy);
    close(other);
    rig_free(&rig);
}

TEST(loopback_has_no_limit_on_connects)
{
    UdpRig rig = rig_listen((ListenOptions){.peers_max = 4, .peers_per_address = 2});
    Callers callers = {0};

    for (int i = 0; i < 50; i++) {
        assert_int_equal(try_connect(&rig, &callers, LOOPBACK_IPV4), ACCEPTED);
    }
    hang_up(&callers);
    rig_free(&rig);
}

TEST(any_other_address_is_limited_in_peers_and_in_connects)
{
    close(namespace_enter_new());
    RUN_IP("address", "add", "192.0.2.1/32", "dev", "lo");
    RUN_IP("address", "add", "192.0.2.2/32", "dev", "lo");
    const uint32_t greedy = 0xC0000201;
    Lines lines = {0};
    UdpRig rig = logged_rig(&lines, 9, 2);
    Callers callers = {0};

    assert_int_equal(try_connect(&rig, &callers, greedy), ACCEPTED);
    assert_int_equal(try_connect(&rig, &callers, greedy), ACCEPTED);
    assert_int_equal(try_connect(&rig, &callers, greedy), CLOSE_ADDRESS_LIMIT);
    assert_contains(lines.last, "192.0.2.1:");
    assert_contains(lines.last, ": address_limit");
    while (try_connect(&rig, &callers, greedy) == CLOSE_ADDRESS_LIMIT) {
    }

    assert_in_range(callers.count, 33, 41);
    assert_int_equal(transport_stats(rig.server.transport).refusals[CLOSE_RATE_LIMIT], 1);
    assert_int_equal(try_connect(&rig, &callers, greedy + 1), ACCEPTED);
    hang_up(&callers);
    rig_free(&rig);
}

TEST(a_peer_that_cannot_be_reached_does_not_hold_up_the_next)
{
    close(namespace_enter_new());
    RUN_IP("address", "add", "192.0.2.1/32", "dev", "lo");
    Error error;
    UdpRig rig = {.now = SECOND};
    ListenOptions options = {.peers_max = 4};
    rig.server.transport = enet_transport_listen(&options, &error);
    rig.address = address_loopback(enet_transport_port(rig.server.transport));
    int sockets[] = {rig_socket(0xC0000201), rig_socket(LOOPBACK_IPV4)};
    rig_connect_by_hand(&rig, sockets[0]);
    rig_connect_by_hand(&rig, sockets[1]);
    RUN_IP("address", "delete", "192.0.2.1/32", "dev", "lo");
    Datagram datagram;
    while (udp_receive(sockets[1], &datagram)) {
    }

    party_send(&rig.server, 0, CHANNEL_STATE, 4);
    party_send(&rig.server, 1, CHANNEL_STATE, 4);
    transport_flush(rig.server.transport);

    assert_true(udp_receive(sockets[1], &datagram));
    close(sockets[0]);
    close(sockets[1]);
    rig_free(&rig);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_log_names_both_versions),
        cmocka_unit_test(a_flood_of_refusals_is_summed_up_and_hides_no_other_kind),
        cmocka_unit_test(what_the_seal_refuses_is_logged_and_a_player_that_is_closed_is_not),
        cmocka_unit_test(a_cookie_costs_no_slot_and_is_smaller_than_its_request),
        cmocka_unit_test(another_version_is_told_so),
        cmocka_unit_test(a_guessed_borrowed_or_stale_cookie_gets_no_answer_and_no_slot),
        cmocka_unit_test(a_half_open_connection_is_held_to_our_datagram_size_and_soon_forgotten),
        cmocka_unit_test(a_state_message_is_read_only_from_the_peers_own_address),
        cmocka_unit_test(a_connection_that_ends_half_open_gives_up_its_slot_at_once),
        cmocka_unit_test(commands_that_would_hoard_memory_never_reach_enet),
        cmocka_unit_test(empty_and_oversized_datagrams_do_not_delay_a_player),
        cmocka_unit_test(one_tick_reads_more_than_one_of_enets_batches),
        cmocka_unit_test(queries_are_limited_for_each_sender),
        cmocka_unit_test(loopback_has_no_limit_on_connects),
        cmocka_unit_test(any_other_address_is_limited_in_peers_and_in_connects),
        cmocka_unit_test(a_peer_that_cannot_be_reached_does_not_hold_up_the_next),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
